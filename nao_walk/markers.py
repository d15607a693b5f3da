"""The footsteps, for rviz: the one that is under way, and a trail of those before it."""

from collections import deque

from nao_model.compiled import compiled
from nao_model.geometry import Vector, chain, frame, heading_of
from nao_model.joints import LEFT, RIGHT
from nao_model.kinematics import torso_from_sole
from nao_model.steering import place_from, place_in
from nao_model.topics import Pose
from nao_ros.markers import CYAN, ORANGE, WHITE, Drawing, lines, sole
from nao_walk.state import Walk

_TRAIL_STEPS = 8  # of each foot


class Trail:
    """The walk forgets its steps, so this notes them. Each lasts longer than an image."""

    def __init__(self) -> None:
        self._prints: list[deque[Vector]] = [deque(maxlen=_TRAIL_STEPS) for _ in (LEFT, RIGHT)]
        self._swing: int | None = None

    def draw(self, walk: Walk, pose: Pose) -> Drawing:
        engine, runner = walk.pendulum, walk.runner
        # A policy does not say where it will step.
        planned = engine.stepping and not runner.running
        swing = int(engine.footstep.swing) if planned else None
        if runner.running:
            swing = int(runner.swing)
        stance, landing = _footholds(walk, pose, 1 - (swing or 0))
        if swing is not None and swing != self._swing:
            self._prints[1 - swing].append(stance)
        self._swing = swing
        left, right = (map(sole, prints) for prints in self._prints)
        return {
            "next_footstep": lines([sole(landing)], 0.008, WHITE) if planned else [],
            "footsteps": lines(left, 0.004, CYAN) + lines(right, 0.004, ORANGE),
        }


@compiled
def _footholds(walk: Walk, pose: Pose, side: int) -> tuple[Vector, Vector]:
    """The x, y and heading in `map` at which one foot stands, and the other is to come down."""
    engine, step = walk.pendulum, walk.pendulum.footstep
    in_torso = torso_from_sole(walk.body, walk.runner.angles, side)
    (x, y, _), turn = chain(frame(pose.position, pose.orientation), in_torso)
    stance = (x, y, heading_of(turn))
    stands, lands = step.end[1 - step.swing], step.end[step.swing]
    caught = (lands.x + engine.ahead.catch, lands.y + engine.aside.catch, lands.yaw)
    return stance, place_from(stance, place_in((stands.x, stands.y, stands.yaw), caught))
