"""The omnidirectional walk engine of Graf et al. (2009), as UT Austin Villa used it in 2011.

During each step the centre of mass swings over the stance foot as a linear inverted pendulum, and
the next pendulum takes over where that one ends. Sinusoids move the other foot and the arms.
Feedback on the torso's tilt and speed keeps the real robot close to that plan.
"""

import math
from typing import NamedTuple

from nao_model.bodies import Body
from nao_model.compiled import compiled
from nao_model.field import CYCLE, GRAVITY
from nao_model.geometry import (
    Frame,
    Vector,
    add,
    clamp,
    compose,
    from_euler,
    heading_of,
    inverse,
    mix,
    rotate,
    rotation,
    tilt_of,
    turned,
    vector,
    wrap,
)
from nao_model.joints import ARM, LEFT, RIGHT, SHOULDER_PITCH, SHOULDER_ROLL, SIDE_SIGN
from nao_model.kinematics import ANKLE_PITCH_HEIGHT, hip_position, hip_width, leg_length, solve_leg
from nao_model.records import Floats, Record
from nao_model.steering import means_stand
from nao_model.topics import Odometry, Velocity
from nao_walk.footsteps import Footstep, pace_for, plan_standing, plan_steady, plan_step
from nao_walk.gait import Balance, Gait

FADE_TIME = 0.1  # s in which stepping starts or stops
SMOOTHING = 0.25  # share of a new value that a running average takes each cycle
STANDING_SPEED = 0.03  # m/s or rad/s below which the next step may be the last
STANDING_TILT = 0.1  # rad: beyond this the robot steps, even when asked to stand
LONGEST_CATCH, FASTEST_CHASE = 0.06, 0.5  # m, m/s
HEADING_GAIN, LARGEST_HEADING_ERROR = 2.0, 0.15  # 1/s, rad


class Axis(Record):
    """The forward or the leftward direction: what is planned, and how far the torso is off."""

    speed: float
    pace: float
    acceleration: float
    tilt_error: float  # positive when tipping over in this direction
    spin: float
    speed_error: float
    catch: float  # how far feedback has moved the coming foothold


class Pendulum(Record):
    footstep: Footstep
    stepping: bool
    activity: float  # fades between 0 when standing and 1 when stepping
    phase: float  # share of the step that is over
    ahead: Axis
    aside: Axis
    centre_error: float  # running average of the centre of mass's distance from its plan
    planned_heading: float  # in `odom`
    corrected: Velocity  # the request, plus the turn that holds the heading


class Reflex(NamedTuple):
    shift: float
    hip: float
    ankle: float
    give: float  # The tilt that a foot allows for, or it would hit the ground early and trip.


@compiled
def halt(engine: Pendulum, gait: Gait, body: Body) -> None:
    """Stand at once: for when another skill has had the legs."""
    engine.stepping, engine.activity, engine.phase, engine.centre_error = False, 0.0, 0.0, 0.0
    for axis in (engine.ahead, engine.aside):
        axis.speed = axis.pace = axis.acceleration = axis.speed_error = axis.catch = 0.0
    plan_standing(engine.footstep, gait, hip_width(body))


@compiled
def fall_into_step(
    engine: Pendulum, gait: Gait, body: Body, odom: Odometry, landed: int, velocity: Vector
) -> None:
    """Take over from another engine, whose foot has just landed. Then call `start_step`."""
    halt(engine, gait, body)
    step = engine.footstep
    step.swing, (step.velocity.forward, step.velocity.left, step.velocity.turn) = landed, velocity
    plan_steady(step, gait, hip_width(body))
    engine.stepping, engine.activity, engine.phase = True, 1.0, 1.0
    engine.ahead.speed, engine.aside.speed = velocity[0], velocity[1]
    engine.ahead.pace, engine.aside.pace = pace_for(gait, velocity[0], velocity[1])
    engine.planned_heading = heading_of(rotation(odom.orientation))
    _measure(engine, gait, odom)


@compiled
def advance(engine: Pendulum, gait: Gait, body: Body, odom: Odometry) -> bool:
    """Move on by one cycle. Returns whether it is time for `start_step`."""
    step = engine.footstep
    engine.activity = clamp(
        engine.activity + (CYCLE if engine.stepping else -CYCLE) / FADE_TIME, 0.0, 1.0
    )
    share = min(engine.phase, 1.0)
    _follow(engine.ahead, mix(step.previous_velocity.forward, step.velocity.forward, share), 0.0)
    curve = engine.ahead.speed * step.velocity.turn
    _follow(engine.aside, mix(step.previous_velocity.left, step.velocity.left, share), curve)
    engine.ahead.pace, engine.aside.pace = pace_for(gait, engine.ahead.speed, engine.aside.speed)
    _measure(engine, gait, odom)
    if not engine.stepping:
        plan_standing(step, gait, hip_width(body))
        return True
    engine.phase += _haste(engine, gait) * CYCLE / step.duration
    engine.planned_heading += step.velocity.turn * CYCLE
    return engine.phase >= 1.0


@compiled
def start_step(engine: Pendulum, gait: Gait, body: Body, odom: Odometry, wanted: Velocity) -> None:
    """Change feet, or come to a stand."""
    step, heading = engine.footstep, heading_of(rotation(odom.orientation))
    if not engine.stepping:
        # The foot on the side to go to must open the walk. `plan_step` changes sides first.
        step.swing = RIGHT if wanted.left + 0.1 * wanted.turn >= 0 else LEFT
        engine.planned_heading, engine.phase = heading, 1.0
    step.end[step.swing].x += engine.ahead.catch
    step.end[step.swing].y += engine.aside.catch
    engine.ahead.catch = engine.aside.catch = 0.0
    engine.stepping = not _may_stand(engine, wanted)
    if not engine.stepping:
        engine.phase = 0.0
        return
    _hold_heading(engine, wanted, heading)
    time_into_step = (engine.phase - 1.0) * step.duration
    trouble = (engine.centre_error - gait.limits.normal_error) / gait.limits.error_span
    trouble = clamp(trouble, 0.0, 1.0)
    cap = (1 - trouble) / (1 + trouble)
    chase = _chase(engine.ahead, gait.pitch_balance), _chase(engine.aside, gait.roll_balance)
    plan_step(step, gait, hip_width(body), engine.corrected, cap, chase)
    engine.phase = time_into_step / step.duration


@compiled
def pose_limbs(engine: Pendulum, gait: Gait, body: Body, angles: Floats) -> None:
    """Set the angles of legs and arms for this cycle."""
    _aim_catch(engine.ahead, gait.pitch_balance, engine.activity)
    _aim_catch(engine.aside, gait.roll_balance, engine.activity)
    for side in range(2):
        solve_leg(body, side, _sole_in_torso(engine, gait, body, side), angles)
        swing = engine.ahead.pace * _wave(gait.step.arm_wave, _stride_angle(engine, side))
        angles[ARM[side] + SHOULDER_PITCH] = gait.posture.arm_pitch + swing
        angles[ARM[side] + SHOULDER_ROLL] = SIDE_SIGN[side] * gait.posture.arm_roll


@compiled
def _follow(axis: Axis, speed: float, centripetal: float) -> None:
    acceleration = (speed - axis.speed) / CYCLE + centripetal
    axis.speed, axis.acceleration = speed, mix(axis.acceleration, acceleration, SMOOTHING)


@compiled
def _measure(engine: Pendulum, gait: Gait, odom: Odometry) -> None:
    ahead, aside, orientation = engine.ahead, engine.aside, rotation(odom.orientation)
    roll, pitch = tilt_of(orientation)
    planned_roll, planned_pitch = _planned_tilt(engine, gait)
    ahead.tilt_error, ahead.spin = pitch - planned_pitch, odom.spin[1]
    aside.tilt_error, aside.spin = planned_roll - roll, -odom.spin[0]
    x, y, _ = rotate(orientation, vector(odom.velocity))
    forward, left = turned(x, y, -heading_of(orientation))
    ahead.speed_error = mix(ahead.speed_error, forward - ahead.speed, SMOOTHING)
    aside.speed_error = mix(aside.speed_error, left - aside.speed, SMOOTHING)
    error = odom.position[2] * math.hypot(ahead.tilt_error, aside.tilt_error)
    engine.centre_error = mix(engine.centre_error, error, SMOOTHING)


@compiled
def _haste(engine: Pendulum, gait: Gait) -> float:
    """Put the foot down sooner when tipping towards it, and later when tipping away."""
    forward = _hurry(engine.ahead, gait.pitch_balance) * clamp(engine.ahead.pace, -1.0, 1.0)
    sideways = _hurry(engine.aside, gait.roll_balance) * SIDE_SIGN[engine.footstep.swing]
    return clamp(1.0 + forward + sideways, 0.4, 1.6)


@compiled
def _hurry(axis: Axis, gains: Balance) -> float:
    return gains.hurry_per_tilt * axis.tilt_error + gains.hurry_per_spin * axis.spin


@compiled
def _chase(axis: Axis, gains: Balance) -> float:
    """A robot that tips over must walk after its centre of mass, whatever it is asked."""
    excess = axis.tilt_error - clamp(axis.tilt_error, -gains.chase_beyond, gains.chase_beyond)
    return clamp(gains.chase_per_tilt * excess, -FASTEST_CHASE, FASTEST_CHASE)


@compiled
def _planned_tilt(engine: Pendulum, gait: Gait) -> tuple[float, float]:
    posture = gait.posture
    pitch = posture.lean + posture.lean_per_pace * engine.ahead.pace
    pitch += posture.lean_per_braking * _braking(engine.ahead)
    return -posture.bank_per_pace * engine.aside.pace, pitch


@compiled
def _braking(axis: Axis) -> float:
    """The loss of forward speed, in m/s². A run needs another posture for it than for a start."""
    return max(-axis.acceleration, 0.0) * clamp(axis.pace, 0.0, 1.0)


@compiled
def _may_stand(engine: Pendulum, wanted: Velocity) -> bool:
    last = engine.footstep.velocity
    slow = max(abs(last.forward), abs(last.left), abs(last.turn) / 5) < STANDING_SPEED
    upright = math.hypot(engine.ahead.tilt_error, engine.aside.tilt_error) < STANDING_TILT
    return means_stand(wanted) and slow and upright


@compiled
def _hold_heading(engine: Pendulum, wanted: Velocity, heading: float) -> None:
    """Feet slip, so a walk that is not steered would slowly turn."""
    error = wrap(engine.planned_heading - heading)
    error = clamp(error, -LARGEST_HEADING_ERROR, LARGEST_HEADING_ERROR)
    engine.corrected = wanted
    correction = 0.0 if means_stand(wanted) else HEADING_GAIN * error
    engine.corrected.turn += correction
    # The correction must not count as a planned turn, or the error would never shrink.
    engine.planned_heading = heading + error - correction * engine.footstep.duration


@compiled
def _aim_catch(axis: Axis, gains: Balance, activity: float) -> None:
    catch = gains.catch_per_tilt * axis.tilt_error + gains.catch_per_speed * axis.speed_error
    axis.catch = activity * clamp(catch, -LONGEST_CATCH, LONGEST_CATCH)


@compiled
def _reflex(axis: Axis, gains: Balance, activity: float, landing: float) -> Reflex:
    """`landing` is 1 as the foot comes down, and 0 as it lifts."""
    tilt, spin = activity * axis.tilt_error, activity * axis.spin
    return Reflex(
        gains.shift_per_tilt * tilt + gains.shift_per_spin * spin,
        gains.hip_per_tilt * tilt + gains.hip_per_spin * spin,
        gains.ankle_per_tilt * tilt + gains.ankle_per_spin * spin,
        gains.give_per_tilt * tilt * landing,
    )


@compiled
def _sole_in_torso(engine: Pendulum, gait: Gait, body: Body, side: int) -> Frame:
    ahead, aside, stride = engine.ahead, engine.aside, _stride_angle(engine, side)
    landing = (1 - math.cos(stride)) / 2
    pitching = _reflex(ahead, gait.pitch_balance, engine.activity, landing)
    rolling = _reflex(aside, gait.roll_balance, engine.activity, landing)
    x, y, yaw = _foot_on_ground(engine, gait, side)
    offset_x, offset_y, height = _posture(engine, gait, body)
    ankle = (
        x + offset_x + pitching.shift,
        y + offset_y + rolling.shift,
        _lift(engine, gait, side) - height + x * pitching.give + y * rolling.give,
    )
    foot_pitch = gait.step.foot_pitch_per_pace + _wave(gait.step.foot_wave, stride)
    foot_pitch += _wave(gait.step.foot_flick, 2 * stride)
    foot_pitch = ahead.pace * foot_pitch + pitching.ankle - pitching.give
    foot_roll = aside.pace * _wave(gait.step.foot_roll_wave, stride) - rolling.ankle + rolling.give
    foot = from_euler(foot_roll, foot_pitch, yaw)

    # The torso leans about the middle of the hips.
    roll, pitch = _planned_tilt(engine, gait)
    torso_from_level = inverse(from_euler(roll - rolling.hip, pitch + pitching.hip, 0.0))
    hip_x, _, hip_z = hip_position(body, side)
    sole = add(ankle, rotate(foot, (0.0, 0.0, -ANKLE_PITCH_HEIGHT)))
    return Frame(
        add((hip_x, 0.0, hip_z), rotate(torso_from_level, sole)), compose(torso_from_level, foot)
    )


@compiled
def _posture(engine: Pendulum, gait: Gait, body: Body) -> Vector:
    """How far both feet are moved forward and to the left, and the hips' height over the ankles."""
    ahead, aside, posture = engine.ahead, engine.aside, gait.posture
    x = posture.offset + posture.offset_per_pace * ahead.pace
    x += posture.offset_per_acceleration * ahead.acceleration
    x += posture.offset_per_braking * _braking(ahead)
    y = posture.side_offset_per_pace * aside.pace
    y += posture.side_offset_per_acceleration * aside.acceleration
    y += engine.activity * _wave(gait.step.sway, _stride_angle(engine, LEFT))
    pace = math.hypot(ahead.pace, aside.pace)
    height = leg_length(body) * (posture.height + posture.height_per_pace * pace)
    return x, y, height + pace * _wave(gait.step.bounce, math.tau * engine.phase)


@compiled
def _foot_on_ground(engine: Pendulum, gait: Gait, side: int) -> Vector:
    """The x, y and yaw of a foot, seen from the planned centre of mass."""
    step, phase = engine.footstep, engine.phase
    start, end = step.start[1 - step.swing], step.end[1 - step.swing]
    # The pendulum's equation, solved for given places at the start and the end of the step.
    rate = step.duration * math.sqrt(GRAVITY / gait.step.pendulum_height)
    of_start = math.sinh(rate * (1 - phase)) / math.sinh(rate)
    of_end = math.sinh(rate * phase) / math.sinh(rate)
    x, y = of_start * start.x + of_end * end.x, of_start * start.y + of_end * end.y
    if side != step.swing:
        return x, y, mix(start.yaw, end.yaw, phase)
    lifted, landed = step.start[side], step.end[side]
    share = mix(phase, (1 - math.cos(math.pi * phase)) / 2, gait.step.ease)
    return (
        x + mix(lifted.x - start.x, landed.x + engine.ahead.catch - end.x, share),
        y + mix(lifted.y - start.y, landed.y + engine.aside.catch - end.y, share),
        mix(lifted.yaw, landed.yaw, phase),
    )


@compiled
def _lift(engine: Pendulum, gait: Gait, side: int) -> float:
    """The foot's height. A lift that outlasts its step overlaps the other foot's: a run."""
    step, phase = gait.step, engine.phase
    if side != engine.footstep.swing:
        phase += 1.0 if phase < 0.5 else -1.0
    share = (phase - step.lift_start) / (step.lift_end - step.lift_start)
    if not 0.0 < share < 1.0:
        return 0.0
    height = step.lift + step.lift_per_pace * math.hypot(engine.ahead.pace, engine.aside.pace)
    shape = math.sin(math.pi * share) * (1 + step.lift_skew * math.cos(math.pi * share))
    return engine.activity * height * shape


@compiled
def _stride_angle(engine: Pendulum, side: int) -> float:
    """Runs from 0 to pi while that foot swings, and on to 2 pi while it stands."""
    return math.pi * (engine.phase + (side != engine.footstep.swing))


@compiled
def _wave(amplitudes: Floats, angle: float) -> float:
    return amplitudes[0] * math.sin(angle) + amplitudes[1] * math.cos(angle)
