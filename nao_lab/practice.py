"""One player alone in the embedded server, by plain calls: the `Rig` that learning uses."""

import contextlib
from collections.abc import Collection, Sequence

from nao_bridge.wire import Action
from nao_lab.player import new_player, order_player, step_player
from nao_lab.rig import FAR_AWAY, Rig, standing_height
from nao_lab.warm_up import compile_for_play
from nao_model.blending import numbers_of
from nao_model.bodies import TORSO, make_body
from nao_model.chance import Chance, normal, seed_chance
from nao_model.compiled import compiled
from nao_model.config import Setting
from nao_model.field import CYCLE
from nao_model.game import PlayMode, Side
from nao_model.geometry import (
    Z_AXIS,
    ZERO,
    Frame,
    Vector,
    about,
    add,
    heading_of,
    mix,
    rotation,
    store,
    tilt_of,
    turned,
    vector,
    wrap,
)
from nao_model.joints import JOINTS
from nao_model.lineup import member
from nao_model.records import Floats, Record, array, copy_of
from nao_model.topics import Skill
from nao_sim.physics.self_collision import self_collisions
from nao_sim.physics.state import Robot, place_ball, pose_of, teleport_robot
from nao_sim.world import join, new_world, reset_world, step_world

TEAM, NUMBER = "Practice", 7
SETTLING_CYCLES = 30  # to crouch, and to see the field


class Watch(Record):
    """The truth about a trial, for its score. Travel is summed along the robot's own axes."""

    travel: Floats = array(3)  # forward, left and turned
    heading: float
    usual_tilt: Floats = array(2)  # running averages of roll and pitch
    wobble: float  # rad² s: the squared tilt from those, summed over time
    colliding: bool
    self_collisions: int
    joint_noise: float  # rad/s, added to every command
    chance: Chance


class Practice:
    """`trainee` holds the parameters; each trial plays a fresh copy of it, `player`."""

    def __init__(
        self,
        body_type: int,
        settings: Sequence[Setting] = (),
        without: Collection[str] = (),
        number: int = NUMBER,
    ) -> None:
        self.body, self.number, self.cycles = make_body(body_type), number, 0
        self.trainee = new_player(member(TEAM, number, 0, body_type), settings, without)
        self.player = copy_of(self.trainee)
        self.world = new_world(rules=False, sightings="vision" not in without)
        self.robot, self._agent = self.world.physics.robots[0], self.world.agents[0]
        self.watch = Watch.new()
        self._height = standing_height(self.body)
        self._torso = self.robot.links[TORSO]

    def start(self, seed: int, place: Vector, ball: Vector = FAR_AWAY) -> None:
        compile_for_play()
        reset_world(self.world, seed)
        join(self.world, self.body, Side.LEFT.value, self.number)
        self.world.referee.play_mode = PlayMode.PLAY_ON
        x, y, heading = _floats(place)
        teleport_robot(self.robot, (x, y, self._height), about(Z_AXIS, heading))
        self.place_ball(ball)
        numbers_of(self.player)[:] = numbers_of(self.trainee)
        numbers_of(self.watch)[:] = 0
        seed_chance(self.watch.chance, seed, 0)
        # As in every match, the player does not move before it has been told where it is.
        without_behavior, self.player.without.behavior = self.player.without.behavior, True
        self.run(SETTLING_CYCLES)
        self.player.without.behavior = without_behavior

    def order(self, task: int, x: float, y: float, turn: float) -> None:
        order_player(self.player, int(task), *_floats((x, y, turn)))

    def run(self, cycles: int) -> None:
        world, player, robot, watch = self.world, self.player, self.robot, self.watch
        percept, action = self._agent.percept, self._agent.action
        self.cycles += cycles
        for _ in range(cycles):
            step_world(world)
            step_player(player, percept, action)
            watch_robot(watch, robot, action)

    def place_ball(self, position: Vector, velocity: Vector = ZERO) -> None:
        place_ball(self.world.physics, _floats(position), _floats(velocity))

    def shove(self, velocity: Vector) -> None:
        """Add to the velocity of the torso, which is about a quarter of the robot's mass."""
        store(self._torso.velocity, add(vector(self._torso.velocity), _floats(velocity)))

    def torso(self) -> Frame:
        return pose_of(self._torso)

    def ball(self) -> Vector:
        return vector(self.world.physics.ball.position)

    def skill(self) -> Skill:
        return Skill(self.player.topics.motion_state.skill)

    def self_collisions(self) -> int:
        return int(self.watch.self_collisions)


def practice_rig(
    body_type: int, settings: Sequence[Setting], without: Sequence[str]
) -> contextlib.AbstractContextManager[Rig]:
    """The `NewRig` that needs no ROS, and has nothing to close."""
    return contextlib.nullcontext(Practice(body_type, settings, without))


def _floats(numbers: Vector) -> Vector:
    """Compiled code takes no tuple of mixed types, and a user's task may well say (0, 0, 0.5)."""
    x, y, z = numbers
    return float(x), float(y), float(z)


@compiled
def watch_robot(watch: Watch, robot: Robot, action: Action) -> None:
    torso = robot.links[TORSO]
    heading = heading_of(rotation(torso.orientation))
    forward, left = turned(torso.velocity[0], torso.velocity[1], -heading)
    moved = (forward * CYCLE, left * CYCLE, wrap(heading - watch.heading))
    store(watch.travel, add(vector(watch.travel), moved))
    for axis, tilt in enumerate(tilt_of(rotation(torso.orientation))):
        watch.usual_tilt[axis] = mix(watch.usual_tilt[axis], tilt, 0.05)
        watch.wobble += min((tilt - watch.usual_tilt[axis]) ** 2, 0.1) * CYCLE
    colliding = self_collisions(robot) != 0
    watch.self_collisions += colliding and not watch.colliding
    watch.heading, watch.colliding = heading, colliding
    if watch.joint_noise > 0:
        for joint in range(JOINTS):
            action.joint_speeds[joint] += normal(watch.chance, watch.joint_noise)
