"""The kick itself: foot and hips follow splines, and inverse kinematics finds the angles.

The foot's waypoints are relative to the ball, so a small error in the stance does not matter.
Everything here is seen from the supporting sole, which stays flat on the ground.
"""

from nao_kick.approach import support_place
from nao_kick.spline import hermite
from nao_kick.style import STRIKE, WAYPOINTS, Style, Whip
from nao_model.bodies import Body
from nao_model.compiled import compiled
from nao_model.field import CYCLE
from nao_model.geometry import (
    Frame,
    Vector,
    chain,
    clamp,
    from_euler,
    heading_of,
    invert,
    mix,
    rotate,
    store,
    subtract,
    tilt_of,
    transform,
)
from nao_model.joints import HIP_PITCH, JOINTS, LEFT, LEG, SIDE_SIGN
from nao_model.kinematics import (
    ANKLE_PITCH_HEIGHT,
    hip_position,
    leg_length,
    solve_leg,
    torso_from_sole,
)
from nao_model.records import Floats, Record, array
from nao_model.steering import place_from

KNOTS = WAYPOINTS + 1  # The first is wherever the walk left off.


class Path(Record):
    x: Floats = array(KNOTS)
    y: Floats = array(KNOTS)
    z: Floats = array(KNOTS)
    roll: Floats = array(KNOTS)
    pitch: Floats = array(KNOTS)
    yaw: Floats = array(KNOTS)


class Swing(Record):
    side: int  # of the kicking foot
    time: float
    times: Floats = array(KNOTS)
    foot: Path
    hips: Path
    angles: Floats = array(JOINTS)


@compiled
def time_to_waypoint(style: Style, at: int) -> float:
    """From the waypoint before it."""
    if at == STRIKE - 1:
        # The foot jumps up to 10 cm in a cycle, and only some phases of that give a clean hit.
        # So a slower strike starts sooner, and meets the ball at the same moment as at tempo 1.
        return max(style.times[at] + style.contact_time * (1 - 1 / style.tempo), CYCLE)
    return style.times[at] / (style.tempo if at >= STRIKE else 1.0)


@compiled
def aim_swing(swing: Swing, style: Style, body: Body, side: int, kick_frame: Vector) -> None:
    """Lay the waypoints around the ball. `kick_frame` is seen from the supporting sole."""
    foot, hips, sign = style.foot, style.hips, SIDE_SIGN[side]
    swing.side = side
    off_x, off_y, off_yaw = place_from(kick_frame, support_place(style.stance, side))
    for at in range(WAYPOINTS):
        swing.times[at + 1] = swing.times[at] + time_to_waypoint(style, at)
        x, y, yaw = place_from(kick_frame, (foot.x[at], sign * foot.y[at], sign * foot.yaw))
        _set_knot(swing.foot, at + 1, (x, y, foot.z[at]), (0.0, foot.pitch[at], yaw))
        x, y = hips.x[at] + hips.follow[0] * off_x, sign * hips.y[at] + hips.follow[1] * off_y
        height = ANKLE_PITCH_HEIGHT + hips.height[at] * leg_length(body)
        turn = (
            sign * hips.roll[at],
            hips.pitch[at],
            sign * hips.yaw[at] + hips.follow[2] * off_yaw,
        )
        _set_knot(swing.hips, at + 1, (x, y, height), turn)


@compiled
def can_reach(swing: Swing, body: Body) -> bool:
    """Whether the kicking leg gets to the waypoint at the ball, within its joints' limits."""
    return _solve_legs(swing, body, swing.times[STRIKE + 1])


@compiled
def begin_swing(swing: Swing, body: Body, angles: Floats) -> None:
    """Start an aimed swing from the pose `angles`."""
    swing.time = 0.0
    store(swing.angles, angles)
    support_from_torso = invert(torso_from_sole(body, angles, 1 - swing.side))
    sole = chain(support_from_torso, torso_from_sole(body, angles, swing.side))
    _set_knot(swing.foot, 0, sole.position, _euler(sole))
    hips = transform(support_from_torso, _middle_of_hips(body))
    _set_knot(swing.hips, 0, hips, _euler(support_from_torso))


@compiled
def is_winding_up(swing: Swing) -> bool:
    return swing.time < swing.times[STRIKE]


@compiled
def advance_swing(swing: Swing, style: Style, body: Body, standing: Floats, out: Floats) -> bool:
    """Set this cycle's angles in `out`. Returns whether the robot is back at `standing`."""
    swing.time += CYCLE
    _solve_legs(swing, body, swing.time)
    _whip(swing, style.kicking_whip, style.tempo, swing.side)
    _whip(swing, style.supporting_whip, style.tempo, 1 - swing.side)
    recovered = min(max(swing.time - swing.times[WAYPOINTS], 0.0) / style.recovery_time, 1.0)
    for joint in range(JOINTS):
        out[joint] = mix(swing.angles[joint], standing[joint], recovered)
    return recovered == 1.0


@compiled
def _solve_legs(swing: Swing, body: Body, time: float) -> bool:
    torso_from_support = invert(_torso_at(swing, body, time))
    solve_leg(body, 1 - swing.side, torso_from_support, swing.angles)
    sole = chain(torso_from_support, _frame_at(swing.foot, swing.times, time))
    return solve_leg(body, swing.side, sole, swing.angles)


@compiled
def _whip(swing: Swing, whip: Whip, tempo: float, side: int) -> None:
    release = swing.times[STRIKE]
    wound = min(swing.time / release, 1.0)
    whipping = tempo * (clamp(swing.time, release, swing.times[WAYPOINTS]) - release)
    for joint in range(len(whip.speed)):
        offset = whip.wind_up[joint] * wound + whip.speed[joint] * whipping
        swing.angles[LEG[side] + HIP_PITCH + joint] += offset


@compiled
def _torso_at(swing: Swing, body: Body, time: float) -> Frame:
    position, orientation = _frame_at(swing.hips, swing.times, time)
    return Frame(subtract(position, rotate(orientation, _middle_of_hips(body))), orientation)


@compiled
def _middle_of_hips(body: Body) -> Vector:
    x, _, z = hip_position(body, LEFT)
    return x, 0.0, z


@compiled
def _euler(pose: Frame) -> Vector:
    roll, pitch = tilt_of(pose.orientation)
    return roll, pitch, heading_of(pose.orientation)


@compiled
def _set_knot(path: Path, knot: int, position: Vector, turn: Vector) -> None:
    path.x[knot], path.y[knot], path.z[knot] = position
    path.roll[knot], path.pitch[knot], path.yaw[knot] = turn


@compiled
def _frame_at(path: Path, times: Floats, time: float) -> Frame:
    x, y = hermite(times, path.x, time), hermite(times, path.y, time)
    roll, pitch = hermite(times, path.roll, time), hermite(times, path.pitch, time)
    turn = from_euler(roll, pitch, hermite(times, path.yaw, time))
    return Frame((x, y, hermite(times, path.z, time)), turn)
