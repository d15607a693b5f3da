"""The numbers that shape a gait. The defaults are the *initial* set: slow, and stable.

Gains named `a_per_b` add to `a` in proportion to `b`. Errors are measured minus planned.
The *pace* is the step length over the step time. Feet that slip make the robot slower than its
pace, and a flight between steps makes it faster, so the two are separate.
"""

from nao_model.parameters import Parameters, parameter
from nao_model.records import Floats


class Limits(Parameters):
    forward: float = parameter(0.4, "m/s", (0.1, 2.5), "Top speed forward")
    backward: float = parameter(0.3, "m/s", (0.1, 2.0), "Top speed backward")
    sideways: float = parameter(0.2, "m/s", (0.05, 1.2), "Top speed sideways")
    turn: float = parameter(1.5, "rad/s", (0.3, 6.0), "Top rate of turn")
    roundness: float = parameter(1.6, "", (1.0, 3.0), "Norm in which the top speeds combine")
    slack: float = parameter(0.05, "", (0.02, 0.5), "Share of a top speed allowed beyond that")
    speed_up: float = parameter(1.2, "m/s²", (0.2, 5.0), "Largest gain of forward or back speed")
    slow_down: float = parameter(1.8, "m/s²", (0.2, 6.0), "Largest loss of forward or back speed")
    swerve: float = parameter(1.8, "m/s²", (0.2, 5.0), "Largest change of sideways speed")
    spin_up: float = parameter(15.0, "rad/s²", (1.0, 30.0), "Largest change of the rate of turn")
    response: float = parameter(0.9, "", (0.2, 1.2), "Share of a wanted change made in one step")
    normal_error: float = parameter(0.04, "m", (0.0, 0.12), "Centre-of-mass error that is ignored")
    error_span: float = parameter(0.2, "m", (0.01, 0.5), "Further error at which steps shrink to 0")


class Step(Parameters):
    time: float = parameter(0.16, "s", (0.09, 0.3), "From one touchdown to the next")
    time_per_pace: float = parameter(0.0, "s²/m", (-0.08, 0.08), "Longer steps when fast")
    forward_pace: float = parameter(1.0, "", (0.3, 1.6), "Pace over speed, forward")
    backward_pace: float = parameter(1.0, "", (0.3, 1.6), "Pace over speed, backward")
    sideways_pace: float = parameter(1.0, "", (0.3, 1.6), "Pace over speed, sideways")
    half_width: float = parameter(0.0, "m", (-0.03, 0.03), "Each foot's distance outside its hip")
    side_spread: float = parameter(0.9, "", (0.0, 1.4), "1: side steps close to the normal width")
    turn_spread: float = parameter(1.0, "", (0.5, 1.5), "1: turning steps close to parallel feet")
    lift: float = parameter(0.022, "m", (0.0, 0.07), "Height of the swing foot")
    lift_per_pace: float = parameter(0.0, "s", (-0.04, 0.08), "Higher steps when fast")
    lift_skew: float = parameter(0.0, "", (-1.0, 1.0), "Positive lifts early and lands softly")
    lift_start: float = parameter(0.0, "", (-0.5, 0.4), "Share of a step before the foot lifts")
    lift_end: float = parameter(1.0, "", (0.6, 1.4), "Share of a step before the foot lands")
    ease: float = parameter(0.5, "", (-0.5, 1.5), "1: the swing starts and ends at ground speed")
    pendulum_height: float = parameter(0.27, "m", (0.1, 1.0), "Height of the inverted pendulum")
    # Waves are the amplitudes of a sine and a cosine, which start as the foot lifts.
    sway: Floats = parameter([0.0, 0.0], "m", (-0.03, 0.03), "Sideways wave, beside the pendulum's")
    bounce: Floats = parameter([0.0, 0.0], "s", (-0.04, 0.04), "Vertical wave, per pace")
    foot_wave: Floats = parameter([0.0, 0.0], "rad s/m", (-1.0, 1.0), "Foot pitch, per pace")
    foot_flick: Floats = parameter([0.0, 0.0], "rad s/m", (-0.6, 0.6), "The same, twice a stride")
    foot_roll_wave: Floats = parameter([0.0, 0.0], "rad s/m", (-0.5, 0.5), "Roll, per side pace")
    arm_wave: Floats = parameter([0.0, 0.0], "rad s/m", (-2.0, 2.0), "Arm swing, per pace")
    foot_pitch_per_pace: float = parameter(0.0, "rad s/m", (-0.3, 0.3), "Toes down when fast")


class Posture(Parameters):
    height: float = parameter(0.84, "", (0.65, 0.98), "Hip above ankle, over the leg's length")
    height_per_pace: float = parameter(0.0, "s/m", (-0.15, 0.15), "Higher when fast")
    offset: float = parameter(-0.005, "m", (-0.07, 0.04), "Ankles ahead of the hips")
    offset_per_pace: float = parameter(0.0, "s", (-0.05, 0.05), "Feet further ahead when fast")
    offset_per_acceleration: float = parameter(0.0, "s²", (-0.03, 0.03), "And when speeding up")
    offset_per_braking: float = parameter(0.0, "s²", (-0.1, 0.1), "And more when slowing down")
    lean_per_braking: float = parameter(0.0, "rad s²/m", (-0.3, 0.3), "Lean, when slowing down")
    side_offset_per_pace: float = parameter(0.0, "s", (-0.1, 0.06), "Feet towards a side step")
    side_offset_per_acceleration: float = parameter(0.0, "s²", (-0.03, 0.03), "And into a curve")
    lean: float = parameter(0.08, "rad", (-0.2, 0.5), "Forward pitch of the torso")
    lean_per_pace: float = parameter(0.0, "rad s/m", (-0.3, 0.4), "More lean when fast")
    bank_per_pace: float = parameter(0.0, "rad s/m", (-0.5, 0.5), "Roll, per sideways pace")
    arm_pitch: float = parameter(1.5, "rad", (0.6, 2.0), "Shoulder pitch; pi/2 hangs straight down")
    arm_roll: float = parameter(0.25, "rad", (0.1, 0.9), "Arms away from the body")


class Balance(Parameters):
    """Feedback about one axis. `shift` moves both feet, and `catch` only the one that swings."""

    shift_per_tilt: float = parameter(0.0, "m/rad", (-0.25, 0.25), "Feet towards a tilt")
    shift_per_spin: float = parameter(0.0, "m s/rad", (-0.025, 0.025), "Feet towards a spin")
    catch_per_tilt: float = parameter(0.15, "m/rad", (-0.3, 0.6), "Next foothold towards a tilt")
    catch_per_speed: float = parameter(0.03, "s", (-0.15, 0.2), "And towards a speed error")
    chase_per_tilt: float = parameter(0.0, "m/s/rad", (0.0, 8.0), "Walk the way that it tips")
    chase_beyond: float = parameter(0.1, "rad", (0.0, 0.3), "The tilt at which that starts")
    hip_per_tilt: float = parameter(-0.4, "", (-3.0, 1.0), "Both legs turn about the hips")
    hip_per_spin: float = parameter(0.0, "s", (-0.08, 0.08), "The same, per spin")
    ankle_per_tilt: float = parameter(0.5, "", (-1.0, 2.0), "Both feet turn about the ankles")
    ankle_per_spin: float = parameter(0.0, "s", (-0.08, 0.08), "The same, per spin")
    give_per_tilt: float = parameter(1.0, "", (-0.5, 3.0), "1: a landing foot stays level")
    hurry_per_tilt: float = parameter(0.0, "1/rad", (-5.0, 5.0), "Quicker steps when tipping")
    hurry_per_spin: float = parameter(0.0, "s/rad", (-0.4, 0.4), "The same, per spin")


class Gait(Parameters):
    limits: Limits
    step: Step
    posture: Posture
    pitch_balance: Balance
    roll_balance: Balance
