"""The whole simulation as one record, and the compiled functions that run it.

    world = new_world(seed=1)
    slot = join(world, make_body(0), Side.LEFT, 7)
    agent = world.agents[slot]
    while ...:
        step_world(world)
        ...  # read agent.percept, fill agent.action

All but `new_world` can be called from compiled code. A robot has the same slot in `agents`, in
`physics.robots` and in `referee.players`.
"""

import math
from collections.abc import Sequence

import numpy as np

from nao_bridge.action_text import can_be_said, clear_action
from nao_bridge.percept_text import clear_percept
from nao_bridge.wire import (
    ACTION_DECIMALS,
    JOINT_SIGNS,
    PERCEPT_DECIMALS,
    Action,
    Percept,
    Speaker,
    rounded,
    to_server_axes,
)
from nao_model.bodies import TORSO, Body
from nao_model.chance import seed_chance
from nao_model.compiled import compiled
from nao_model.field import CAMERA_CYCLES, CYCLE
from nao_model.game import Side
from nao_model.geometry import clamp, length, subtract, vector
from nao_model.joints import JOINTS
from nao_model.records import Floats, Ints, Record, array
from nao_model.topics import Text
from nao_sim.camera import Camera, look, reset_camera
from nao_sim.physics.state import (
    MOST_ROBOTS,
    Physics,
    Robot,
    add_robot,
    command_joint,
    remove_robot,
    reset_physics,
)
from nao_sim.physics.step import step_physics
from nao_sim.referee.core import step_referee
from nao_sim.referee.fouls import is_frozen
from nao_sim.referee.passing import request_pass
from nao_sim.referee.state import NOBODY, Referee, new_referee
from nao_sim.referee.teams import beam, register, unregister

HEARING_RANGE = 50.0  # m
HEARING_CYCLES = 2  # between two messages from one team
HANDSHAKE_PERCEPTS = 2  # before the one that carries the number

_FASTEST_COMMAND = 1000.0  # rad/s, far beyond any motor
_DIGEST_FACTOR = np.uint64(0x9E3779B97F4A7C15)


class Agent(Record):
    percept: Percept  # the latest
    action: Action  # The reply to it. `step_world` takes it, and leaves it empty.
    under_way: Action  # the reply to the percept before
    camera: Camera
    percept_count: int
    knows_number: bool
    deaf_until: Ints = array(len(Speaker), of=int)  # a cycle, by `Speaker`


class World(Record):
    # Learning may switch these off. Without rules, the play mode and the game time stand still.
    # Without sightings, an image still comes every third cycle, but it is empty.
    has_rules: bool
    has_sightings: bool
    seed: int
    cycle: int
    digest: np.uint64  # of every joint command so far
    spawned: int  # robots since the reset
    newcomers: int  # players since the last step
    physics: Physics
    referee: Referee
    fresh_referee: Referee  # what a reset starts from
    agents: Sequence[Agent] = array(MOST_ROBOTS, of=Agent)


def new_world(
    seed: int = 0, referee: Referee | None = None, rules: bool = True, sightings: bool = True
) -> World:
    """An empty field before kick-off. Give a `new_referee` to choose the length of a half."""
    world = World.new()
    world.has_rules, world.has_sightings = rules, sightings
    world.fresh_referee = new_referee() if referee is None else referee
    reset_world(world, seed)
    return world


@compiled
def reset_world(world: World, seed: int) -> None:
    """Empty the field and start again. The switches and the referee's settings stay."""
    reset_physics(world.physics)
    world.referee = world.fresh_referee
    seed_chance(world.referee.chance, seed, 0)
    world.seed, world.digest = seed, np.uint64(0)
    world.cycle = world.spawned = world.newcomers = 0


@compiled
def spawn(world: World, body: Body) -> int:
    """Drop in a robot without a team, as `scene` does. Returns its slot, or `NOBODY`."""
    slot = add_robot(world.physics, body)
    if slot < 0:
        return NOBODY
    world.spawned += 1
    agent = world.agents[slot]
    reset_camera(agent.camera, world.seed, world.spawned)
    clear_action(agent.action)
    clear_action(agent.under_way)
    agent.percept_count, agent.knows_number = 0, False
    for speaker in range(len(agent.deaf_until)):
        agent.deaf_until[speaker] = 0
    return slot


@compiled
def join(world: World, body: Body, side: int, number: int) -> int:
    """Add a player, as `init` does. Returns its slot, or `NOBODY` if the referee refuses it.

    Number 0 takes the lowest free one. The percept of the next step carries number and side.
    """
    slot = spawn(world, body)
    if slot == NOBODY:
        return NOBODY
    if not register(world.referee, world.physics, slot, side, number):
        leave(world, slot)
        return NOBODY
    # Players who join together get their images in different cycles, which spreads the load.
    world.agents[slot].percept_count = HANDSHAKE_PERCEPTS + 2 * world.newcomers
    world.newcomers += 1
    return slot


@compiled
def leave(world: World, slot: int) -> None:
    unregister(world.referee, slot)
    remove_robot(world.physics, slot)


@compiled
def step_world(world: World) -> None:
    """One cycle. As on the real server, the reply to percept n first shows in percept n + 2."""
    physics, referee = world.physics, world.referee
    for slot in range(MOST_ROBOTS):
        if physics.robots[slot].present:
            clear_percept(world.agents[slot].percept)
    for slot in range(MOST_ROBOTS):
        if physics.robots[slot].present:
            agent = world.agents[slot]
            _carry_out(world, slot, agent.under_way)
            agent.under_way = agent.action
            clear_action(agent.action)
    step_physics(physics)
    world.cycle, world.newcomers = world.cycle + 1, 0
    # Cameras look before the referee moves anything, so its moves show a cycle later.
    for slot in range(MOST_ROBOTS):
        if physics.robots[slot].present:
            _sense(world, slot)
    if world.has_rules:
        step_referee(referee, physics)
    for slot in range(MOST_ROBOTS):
        if physics.robots[slot].present:
            _tell_game_state(world, slot)


@compiled
def report_game(world: World, percept: Percept) -> None:
    """Put the clocks, the play mode and the score into a percept."""
    referee = world.referee
    percept.time = rounded(world.cycle * CYCLE, PERCEPT_DECIMALS)
    percept.game_time = rounded(referee.game_time, PERCEPT_DECIMALS)
    percept.play_mode = referee.play_mode  # type: ignore[assignment]
    percept.score_left = referee.score[Side.LEFT.value]
    percept.score_right = referee.score[Side.RIGHT.value]


@compiled
def _carry_out(world: World, slot: int, action: Action) -> None:
    physics, referee = world.physics, world.referee
    for joint in range(JOINTS):
        if action.commanded[joint]:
            # The real server's clamp turns NaN into full negative speed.
            speed = action.joint_speeds[joint]
            speed = -_FASTEST_COMMAND if math.isnan(speed) else speed
            speed = clamp(speed, -_FASTEST_COMMAND, _FASTEST_COMMAND)
            _digest(
                world, (int(speed * 10.0**ACTION_DECIMALS) * MOST_ROBOTS + slot) * JOINTS + joint
            )
            frozen = world.has_rules and is_frozen(referee, slot, joint)
            command_joint(physics.robots[slot], joint, JOINT_SIGNS[joint] * speed, frozen)
    if referee.players[slot].number == 0:
        return
    if can_be_said(action.say):
        _broadcast(world, slot, action.say)
    if action.wants_beam:
        x, y, heading = vector(action.beam)
        beam(referee, physics, slot, x, y, math.radians(heading % 360))
    if action.wants_pass and world.has_rules:
        request_pass(referee, physics, slot)


@compiled
def _digest(world: World, value: int) -> None:
    mixed = (world.digest + np.uint64(value) + np.uint64(1)) * _DIGEST_FACTOR
    world.digest = mixed ^ (mixed >> np.uint64(32))


@compiled
def _broadcast(world: World, slot: int, message: Text) -> None:
    """Of the messages that reach a listener together, the first speaker's wins."""
    robots, players = world.physics.robots, world.referee.players
    world.agents[slot].percept.heard[Speaker.SELF.value].message = message
    source = vector(robots[slot].links[TORSO].position)
    for other in range(MOST_ROBOTS):
        if other == slot or players[other].number == 0:
            continue
        listener, side = world.agents[other], players[other].side
        speaker = (Speaker.TEAMMATE if side == players[slot].side else Speaker.OPPONENT).value
        offset = subtract(source, vector(robots[other].links[TORSO].position))
        if world.cycle >= listener.deaf_until[speaker] and length(offset) <= HEARING_RANGE:
            listener.deaf_until[speaker] = world.cycle + HEARING_CYCLES
            flip = 1.0 if side == Side.LEFT else -1.0
            bearing = math.degrees(math.atan2(flip * offset[1], flip * offset[0]))
            listener.percept.heard[speaker].direction = rounded(bearing, PERCEPT_DECIMALS)
            listener.percept.heard[speaker].message = message


@compiled
def _sense(world: World, slot: int) -> None:
    agent = world.agents[slot]
    _feel(world.physics.robots[slot], agent.percept)
    agent.percept.has_image = agent.percept_count % CAMERA_CYCLES == 0
    agent.percept_count += 1
    if agent.percept.has_image and world.has_sightings:
        look(agent.camera, world.physics, world.referee, slot, agent.percept)


@compiled
def _feel(robot: Robot, percept: Percept) -> None:
    percept.joint_count = robot.body.joint_count
    for joint in range(JOINTS):
        degrees = JOINT_SIGNS[joint] * math.degrees(robot.joint_angles[joint])
        percept.joint_angles[joint] = rounded(degrees, PERCEPT_DECIMALS)
    _measure(robot.gyro, math.degrees(1), percept.gyro)
    _measure(robot.acceleration, 1.0, percept.acceleration)
    for foot in range(len(robot.soles)):
        if robot.soles[foot].touches:
            percept.foot_touches[foot] = True
            _measure(robot.soles[foot].centre, 1.0, percept.foot_centres[foot])
            _measure(robot.soles[foot].force, 1.0, percept.foot_forces[foot])


@compiled
def _measure(truth: Floats, factor: float, reading: Floats) -> None:
    in_server_axes = to_server_axes(vector(truth))
    for axis in range(3):
        reading[axis] = rounded(factor * in_server_axes[axis], PERCEPT_DECIMALS)


@compiled
def _tell_game_state(world: World, slot: int) -> None:
    agent, player = world.agents[slot], world.referee.players[slot]
    report_game(world, agent.percept)
    if player.number and not agent.knows_number:
        agent.knows_number, agent.percept.number = True, player.number
        agent.percept.side = player.side  # type: ignore[assignment]
