"""The numbers that shape a kick. They describe the left foot; the right one mirrors them.

The *kick frame* has its origin on the ground below the ball, and x towards the target.
"""

from nao_model.parameters import Parameters, parameter
from nao_model.records import Floats

WAYPOINTS = 4  # lift, wind up, strike, follow through
STRIKE = 2


class Stance(Parameters):
    """Where the supporting sole should land, in the kick frame."""

    x: float = parameter(-0.18, "m", (-0.35, 0.05), "Along the kick")
    y: float = parameter(-0.11, "m", (-0.25, 0.25), "Across the kick")
    heading: float = parameter(0.0, "rad", (-1.8, 1.8), "Its heading")
    x_tolerance: float = parameter(0.035, "m", (0.004, 0.08), "Largest error in x")
    y_tolerance: float = parameter(0.035, "m", (0.004, 0.08), "Largest error in y")
    heading_tolerance: float = parameter(0.15, "rad", (0.02, 0.3), "Largest error in heading")
    longest_step: float = parameter(0.08, "m", (0.01, 0.2), "Longest last step to kick from")
    aim_x: float = parameter(0.0, "m", (-0.08, 0.08), "The walk aims this far beyond the place")
    aim_y: float = parameter(0.0, "m", (-0.05, 0.05), "And this far to its left")
    funnel: float = parameter(0.5, "", (0.0, 2.0), "Keep back by this times the sideways error")


class Foot(Parameters):
    """The kicking sole at each waypoint, in the kick frame."""

    x: Floats = parameter([-0.22, -0.27, -0.14, -0.05], "m", (-0.55, 0.25), "Along the kick")
    y: Floats = parameter([0.0] * WAYPOINTS, "m", (-0.2, 0.2), "Across the kick")
    z: Floats = parameter([0.03, 0.055, 0.025, 0.05], "m", (-0.06, 0.25), "Above the ground")
    pitch: Floats = parameter([0.15, 0.5, 0.1, -0.3], "rad", (-1.3, 2.0), "Toes down")
    yaw: float = parameter(0.0, "rad", (-1.8, 1.8), "Its heading")


class Hips(Parameters):
    """The middle of the hips at each waypoint, seen from the supporting sole."""

    x: Floats = parameter([0.01, 0.0, 0.01, 0.02], "m", (-0.15, 0.2), "Forward")
    y: Floats = parameter([0.025] * WAYPOINTS, "m", (-0.05, 0.13), "Towards the kicking foot")
    height: Floats = parameter([0.8, 0.88, 0.9, 0.9], "", (0.55, 1.05), "Over the leg's length")
    roll: Floats = parameter([0.0] * WAYPOINTS, "rad", (-0.5, 0.6), "Roll of the torso")
    pitch: Floats = parameter([0.15, 0.35, 0.15, -0.05], "rad", (-0.9, 0.9), "Pitch of the torso")
    yaw: Floats = parameter([0.0] * WAYPOINTS, "rad", (-0.4, 0.9), "Yaw of the torso")
    follow: Floats = parameter(
        [0.2, 0.0, 0.0], "", (-0.5, 1.5), "Share of the stance's error in x, y and yaw made up for"
    )


class Whip(Parameters):
    """Added to the pitch of one leg's hip, knee and ankle, after inverse kinematics.

    A hard kick needs every motor at full speed at once, which is hard to say in waypoints.
    """

    wind_up: Floats = parameter([0.0] * 3, "rad", (-2.0, 2.0), "Reached at the second waypoint")
    speed: Floats = parameter([0.0] * 3, "rad/s", (-25.0, 25.0), "From there to the last one")


class Style(Parameters):
    distance: float = parameter(4.0, "m", (0.5, 30.0), "How far the ball goes")
    spread: float = parameter(0.06, "rad", (0.01, 1.0), "The error of its direction, one sigma")
    flight: Floats = parameter([0.0, 0.0], "m", (0.0, 30.0), "From and to where it is over the bar")
    times: Floats = parameter([0.1, 0.16, 0.07, 0.06], "s", (0.02, 0.4), "Time to each waypoint")
    tempo: float = parameter(1.0, "", (0.15, 1.2), "Scales all speeds after the wind-up")
    tempo_per_metre: float = parameter(0.0, "1/m", (0.0, 0.3), "Adjusts the length; 0: never")
    contact_time: float = parameter(0.044, "s", (0.0, 0.15), "From wind-up to ball, at tempo 1")
    recovery_time: float = parameter(0.2, "s", (0.04, 0.6), "From the last waypoint to standing")
    stance: Stance
    foot: Foot
    hips: Hips
    kicking_whip: Whip
    supporting_whip: Whip
