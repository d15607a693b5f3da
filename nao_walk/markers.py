"""The footsteps, for rviz: the one that is under way, and a trail of those before it."""

from collections import deque

from nao_model.compiled import compiled
from nao_model.geometry import Vector, chain, frame, heading_of
from nao_model.joints import LEFT, RIGHT
from nao_model.kinematics import torso_from_sole
from nao_model.records import Floats, copy_of
from nao_model.steering import place_from, place_in
from nao_model.topics import Joints, Pose
from nao_ros.markers import CYAN, ORANGE, WHITE, Drawing, lines, sole
from nao_walk.core import Walk
from nao_walk.pendulum import Pendulum, pose_limbs

_TRAIL_STEPS = 8  # of each foot


class Trail:
    """The walk forgets its steps, so this notes them. Each lasts longer than an image."""

    def __init__(self) -> None:
        self._prints: list[deque[Vector]] = [deque(maxlen=_TRAIL_STEPS) for _ in (LEFT, RIGHT)]
        self._swing: int | None = None

    def draw(self, walk: Walk, pose: Pose) -> Drawing:
        engine = copy_of(walk.pendulum)  # Posing the limbs writes to it.
        stance, landing = _footholds(walk, engine, pose, Joints.new().angles)
        swing = int(engine.footstep.swing) if engine.stepping else None
        if swing is not None and swing != self._swing:
            self._prints[1 - swing].append(stance)
        self._swing = swing
        left, right = (map(sole, prints) for prints in self._prints)
        return {
            "next_footstep": [] if swing is None else lines([sole(landing)], 0.008, WHITE),
            "footsteps": lines(left, 0.004, CYAN) + lines(right, 0.004, ORANGE),
        }


@compiled
def _footholds(walk: Walk, engine: Pendulum, pose: Pose, angles: Floats) -> tuple[Vector, Vector]:
    """The x, y and heading in `map` at which one foot stands, and the other is to come down."""
    step = engine.footstep
    pose_limbs(engine, walk.gait, walk.body, angles)
    in_torso = torso_from_sole(walk.body, angles, 1 - step.swing)
    (x, y, _), turn = chain(frame(pose.position, pose.orientation), in_torso)
    stance = (x, y, heading_of(turn))
    stands, lands = step.end[1 - step.swing], step.end[step.swing]
    caught = (lands.x + engine.ahead.catch, lands.y + engine.aside.catch, lands.yaw)
    return stance, place_from(stance, place_in((stands.x, stands.y, stands.yaw), caught))
