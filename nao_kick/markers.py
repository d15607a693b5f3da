"""The chosen kick, for rviz: where the supporting foot belongs, and the other foot's spline."""

import numpy as np

from nao_kick.approach import support_place
from nao_kick.choice import Kind
from nao_kick.core import Kick
from nao_kick.spline import hermite
from nao_kick.swing import KNOTS, Path, Swing, aim_swing
from nao_model.compiled import compiled
from nao_model.geometry import Vector, store, vector
from nao_model.records import Floats
from nao_model.steering import place_from, place_in, place_of
from nao_model.topics import Odometry, Pose
from nao_ros.markers import PINK, RED, Drawing, dots, lines, sole

_SAMPLES = 25


def draw_kick(kick: Kick, pose: Pose, odom: Odometry) -> Drawing:
    swing, curve = Swing.new(), np.zeros((_SAMPLES, 3))
    support = _lay_out(kick, pose, odom, swing)
    _sample(swing, curve)
    if kick.choice.kind == Kind.ANY and not kick.swinging:
        return {}
    knots = zip(swing.foot.x, swing.foot.y, swing.foot.z, strict=True)
    colour = RED if kick.swinging else PINK
    return {
        "kick_spline": lines([curve], 0.005, colour) + dots(knots, 0.015, colour),
        "kick_stance": lines([sole(support)], 0.008, colour),
    }


@compiled
def _lay_out(kick: Kick, pose: Pose, odom: Odometry, swing: Swing) -> Vector:
    """Aim `swing` in `map`, and not from the supporting sole. Returns where that sole belongs."""
    from_robot = place_in(place_of(odom.position, odom.orientation), vector(kick.kick_frame))
    kick_frame = place_from(place_of(pose.position, pose.orientation), from_robot)
    style, foot = kick.choice.style, swing.foot
    side = kick.swing.side if kick.swinging else kick.choice.side
    aim_swing(swing, style, kick.body, side, kick_frame)
    # Until the swing has begun, nobody knows where the walk will leave the foot.
    start = _knot(foot, 1)
    if kick.swinging:
        start = place_from(start, place_in(_knot(kick.swing.foot, 1), _knot(kick.swing.foot, 0)))
        foot.z[0] = kick.swing.foot.z[0]
    foot.x[0], foot.y[0], _ = start
    return place_from(kick_frame, support_place(style.stance, side))


@compiled
def _knot(path: Path, index: int) -> Vector:
    return path.x[index], path.y[index], path.yaw[index]


@compiled
def _sample(swing: Swing, curve: Floats) -> None:
    times, foot = swing.times, swing.foot
    for index in range(len(curve)):
        time = times[KNOTS - 1] * index / (len(curve) - 1)
        x, y = hermite(times, foot.x, time), hermite(times, foot.y, time)
        store(curve[index], (x, y, hermite(times, foot.z, time)))
