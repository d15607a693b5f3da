"""What a benchmark needs: one player on a server, and a referee who sees the truth."""

import math
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from typing import Protocol

import numpy as np

from nao_model.bodies import Body
from nao_model.config import Setting, read_settings
from nao_model.geometry import Z_AXIS, ZERO, Frame, Vector, rotate
from nao_model.joints import JOINTS, LEFT
from nao_model.kinematics import torso_from_sole
from nao_model.topics import Skill

FAR_AWAY: Vector = (-14.0, -9.0, 0.042)  # where the ball waits when it is not needed


class Rig(Protocol):
    """The player is on the left team, so its `map` is the world. Time passes only in `run`."""

    def start(self, seed: int, place: Vector, ball: Vector = FAR_AWAY) -> None:
        """Begin a trial: the robot stands at rest at `place` (x, y, heading), in open play."""

    def order(self, task: int, x: float, y: float, turn: float) -> None:
        """Send `cmd_vel`, `goal_pose` or `kick_target`: see `nao_model.orders`."""

    def run(self, cycles: int) -> None:
        """Let an even number of cycles pass. A monitor sees only every second one."""

    def place_ball(self, position: Vector, velocity: Vector = ZERO) -> None: ...

    def torso(self) -> Frame: ...

    def ball(self) -> Vector: ...

    def skill(self) -> Skill:
        """The active skill, as `motion_state` last gave it."""

    def self_collisions(self) -> int:
        """Fouls of that kind since `start`."""


# Opens a rig, given what `Practice` takes: a body type, settings, and the nodes to leave out.
type NewRig = Callable[[int, Sequence[Setting], Sequence[str]], AbstractContextManager[Rig]]


class OpenRig(Protocol):
    """Starts a player with these `--set` words and `--without` nodes, on some server."""

    def __call__(
        self, body_type: int, words: Sequence[str] = (), without: Sequence[str] = ("behavior",)
    ) -> AbstractContextManager[Rig]: ...


def with_settings(new_rig: NewRig, settings: Sequence[Setting]) -> OpenRig:
    """A benchmark's own words come after these settings, and so override them."""

    def open_rig(
        body_type: int, words: Sequence[str] = (), without: Sequence[str] = ("behavior",)
    ) -> AbstractContextManager[Rig]:
        return new_rig(body_type, (*settings, *read_settings(words=words)), without)

    return open_rig


def standing_height(body: Body) -> float:
    """Of the torso, with straight legs."""
    return -torso_from_sole(body, np.zeros(JOINTS), LEFT).position[2]


def is_on_its_feet(rig: Rig) -> bool:
    """The walk has the legs, and the robot has really risen."""
    position, orientation = rig.torso()
    upright = rotate(orientation, Z_AXIS)[2] > math.cos(math.radians(30))
    return rig.skill() == Skill.WALK and upright and position[2] > 0.29
