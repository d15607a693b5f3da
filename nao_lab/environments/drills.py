"""The three drills: what the robot is asked for, how it is disturbed, and what it earns.

Only this file sees the truth. The player gets its requests on the topics that behavior would use.
Rewards are rates, which count for the 20 ms of a cycle.
"""

import math
from enum import IntEnum

from nao_lab.environments.arena import Arena
from nao_model.bodies import TORSO
from nao_model.chance import Chance, normal, uniform
from nao_model.compiled import compiled
from nao_model.field import CYCLE, HALF_LENGTH
from nao_model.geometry import (
    clamp,
    heading_of,
    lean_of,
    mix,
    rotation,
    store,
    turned,
    vector,
)
from nao_model.joints import ARM, JOINTS
from nao_model.records import Floats, Record, array
from nao_model.steering import place_from, place_of, scale_velocity, stand
from nao_model.topics import Velocity, set_pose_request
from nao_walk.runner import RunnerParameters

LONGEST_EPISODE = 1000  # cycles
SMOOTHING = 0.22  # Two running averages in a row hide the sway of a stride.
FALLEN_TILT, FALLEN_HEIGHT = 0.85, 0.22  # rad, m
SHOVE_INTERVAL = 2.0  # s, on average
PENDULUM_TIME = 0.6  # s that show whether it took over well. The learner has no say in them.
ALIVE = 0.5
SPEED_UNIT, TURN_UNIT = 1.5, 5.0  # m/s and rad/s that earn 1
CLOSE_BALL = 0.45  # m
LANE = 0.1  # m beside the ball's line, at which the robot is half behind it
LOST_BALL_SHARE = 0.15  # of a fall's cost
KICK_WORTH = 0.3  # per m/s


class Kind(IntEnum):
    RUN = 0
    DRIBBLE = 1
    KICK = 2


class End(IntEnum):
    NOT_YET = 0
    FELL = 1
    BALL_GONE = 2
    CUT_SHORT = 3  # by the clock or the field's edge


class Lesson(Record):
    """How hard the drill is. See docs/learning.md."""

    speed_share: float
    flat_out_share: float
    forward_share: float
    fall_cost: float
    shove: float
    joint_noise: float
    late_share: float


class Drill(Record):
    kind: int
    chance: Chance
    cycles: int
    request_time: float  # s until the next request
    is_unread: bool  # The walk reads a request with the next image.
    direction: float  # for the ball, in `map`
    speed: float
    # The robot's true forward, left and turn speed.
    travel: Floats = array(3)
    smoothed: Floats = array(3)
    usual: Floats = array(3)
    self_collisions: int


@compiled
def begin_drill(drill: Drill, arena: Arena) -> None:
    drill.cycles, drill.request_time = 0, 0.0
    drill.self_collisions = arena.watch.self_collisions
    store(drill.travel, arena.watch.travel)
    store(drill.smoothed, arena.player.walk.runner.usual)
    store(drill.usual, drill.smoothed)


@compiled
def coach(drill: Drill, arena: Arena, lesson: Lesson) -> None:
    """Before a cycle: renew the request if it is time, and disturb the robot."""
    chance, topics = drill.chance, arena.player.topics
    drill.request_time -= CYCLE
    walk = arena.player.walk
    if walk.needs_pendulum and not walk.runner.running:
        drill.request_time = min(drill.request_time, PENDULUM_TIME)
    drill.is_unread |= drill.request_time <= 0
    if drill.request_time <= 0 and drill.kind == Kind.RUN:
        _ask_to_run(drill, arena, lesson)
    elif drill.request_time <= 0:
        _ask_to_dribble(drill, arena, lesson)
    if drill.kind != Kind.RUN:
        heading = heading_of(rotation(topics.pose.orientation))
        request = topics.dribble_request
        request.forward, request.left = turned(drill.speed, 0.0, drill.direction - heading)
    arena.watch.joint_noise = lesson.joint_noise
    if uniform(chance, 0.0, SHOVE_INTERVAL) < CYCLE:
        velocity = arena.world.physics.robots[0].links[TORSO].velocity
        velocity[0] += normal(chance, lesson.shove)
        velocity[1] += normal(chance, lesson.shove)


@compiled
def has_new_request(drill: Drill, arena: Arena) -> bool:
    """After a cycle: whether its observation is the first to show a request."""
    is_new = drill.is_unread and arena.world.agents[0].percept.has_image
    drill.is_unread &= not is_new
    return is_new


@compiled
def judge(drill: Drill, arena: Arena, lesson: Lesson) -> tuple[float, int]:
    """After a cycle: the reward, and an `End`."""
    drill.cycles += 1
    _follow_truth(drill, arena)
    torso = arena.world.physics.robots[0].links[TORSO]
    tilt = lean_of(rotation(torso.orientation))
    if not (tilt < FALLEN_TILT and torso.position[2] > FALLEN_HEIGHT):
        return -lesson.fall_cost, End.FELL.value
    # A calm torso makes for good images, and for easy hand-overs.
    unrest = 0.3 * tilt**2 + 0.002 * (torso.spin[0] ** 2 + torso.spin[1] ** 2)
    fouls = arena.watch.self_collisions - drill.self_collisions
    drill.self_collisions += fouls
    reward = CYCLE * (ALIVE - unrest - _guarded(arena)) - 0.5 * lesson.fall_cost * fouls
    if drill.kind == Kind.RUN:
        reward += CYCLE * _running_reward(drill, arena)
    elif not arena.player.walk.dribble.active:
        worth = (
            KICK_WORTH * _ball_speed(drill, arena)
            if drill.kind == Kind.KICK
            else -LOST_BALL_SHARE * lesson.fall_cost
        )
        return reward + worth, End.BALL_GONE.value
    elif drill.kind == Kind.DRIBBLE:
        reward += CYCLE * _dribbling_reward(drill, arena)
    else:
        reward -= CYCLE * ALIVE  # A kick should come soon.
    outside = max(abs(torso.position[0]), abs(torso.position[1])) > HALF_LENGTH - 0.7
    over = outside or drill.cycles >= LONGEST_EPISODE
    return reward, End.CUT_SHORT.value if over else End.NOT_YET.value


@compiled
def _ask_to_run(drill: Drill, arena: Arena, lesson: Lesson) -> None:
    chance, topics = drill.chance, arena.player.topics
    request, top = topics.walk_request, arena.player.walk.parameters.learned
    drill.request_time, topics.approach.active = uniform(chance, 0.2, 2.0), False
    stand(request)
    pick = uniform(chance, 0.0, 1.0)
    if uniform(chance, 0.0, 1.0) < lesson.flat_out_share:
        _flat_out(chance, top, lesson.forward_share, request)
        drill.request_time = uniform(chance, 1.0, 6.0)
    elif pick < 0.55:
        _anything(chance, top, 1.2, request)
    elif pick < 0.8:
        _anything(chance, top, uniform(chance, 0.02, 0.5), request)
    elif pick < 0.9:
        place = uniform(chance, 0.0, 2.5), normal(chance, 0.5), normal(chance, 0.7)
        here = place_of(topics.odom.position, topics.odom.orientation)
        x, y, heading = place_from(here, place)
        set_pose_request(topics.approach, x, y, heading)
        drill.request_time = 3.0
    scale_velocity(request, lesson.speed_share)
    # The head's weight matters, so let it look down at a ball, far off, or from side to side.
    distance = 0.3 if uniform(chance, 0.0, 1.0) < 0.3 else 8.0
    here = place_of(topics.pose.position, topics.pose.orientation)
    x, y, _ = place_from(here, (distance, normal(chance, distance), 0.0))
    store(topics.ball.position, (x, y, 0.0))
    topics.ball.variance = 100.0 if uniform(chance, 0.0, 1.0) < 0.2 else 0.01


@compiled
def _flat_out(
    chance: Chance, top: RunnerParameters, forward_share: float, request: Velocity
) -> None:
    pick, sign = uniform(chance, 0.0, 1.0), math.copysign(1.0, uniform(chance, -1.0, 1.0))
    if uniform(chance, 0.0, 1.0) < forward_share:
        request.forward = top.forward
        request.turn = normal(chance, 0.7) if pick < 0.3 else 0.0
    elif pick < 0.25:
        request.forward = -top.backward
    elif pick < 0.65:
        request.left = sign * top.sideways
    else:
        request.turn = sign * top.turn


@compiled
def _anything(chance: Chance, top: RunnerParameters, share: float, request: Velocity) -> None:
    request.forward = share * top.forward * _often_zero(chance)
    request.left = share * top.sideways * _often_zero(chance)
    request.turn = share * top.turn * _often_zero(chance)


@compiled
def _often_zero(chance: Chance) -> float:
    return uniform(chance, -1.0, 1.0) if uniform(chance, 0.0, 1.0) < 0.65 else 0.0


@compiled
def _ask_to_dribble(drill: Drill, arena: Arena, lesson: Lesson) -> None:
    chance, top = drill.chance, arena.player.walk.parameters.learned.dribble
    straight = uniform(chance, 0.0, 1.0) < lesson.flat_out_share
    change = normal(chance, 0.12) if straight else uniform(chance, -1.6, 1.6)
    drill.direction = arena.watch.heading + change
    slow = not straight and uniform(chance, 0.0, 1.0) < 0.3
    drill.speed = lesson.speed_share * top * (uniform(chance, 0.2, 1.0) if slow else 1.0)
    drill.request_time = math.inf if drill.kind == Kind.KICK else uniform(chance, 1.0, 5.0)


@compiled
def _follow_truth(drill: Drill, arena: Arena) -> None:
    for axis in range(3):
        speed = (arena.watch.travel[axis] - drill.travel[axis]) / CYCLE
        drill.smoothed[axis] = mix(drill.smoothed[axis], speed, SMOOTHING)
        drill.usual[axis] = mix(drill.usual[axis], drill.smoothed[axis], SMOOTHING)
    store(drill.travel, arena.watch.travel)


@compiled
def _guarded(arena: Arena) -> float:
    """The radians by which motion had to keep limbs apart. That comes long before a foul."""
    topics, total = arena.player.topics, 0.0
    for joint in range(ARM[0], JOINTS):
        total += abs(topics.joint_commands.angles[joint] - topics.walk_targets.angles[joint])
    return min(3 * total, 1.0) if arena.player.walk.runner.running else 0.0


@compiled
def _running_reward(drill: Drill, arena: Arena) -> float:
    """What was asked for, less what was missed. So a speed beyond reach still pulls evenly."""
    walk = arena.player.walk
    if not walk.runner.running:
        return ALIVE
    forward, left, turn = vector(walk.runner.wanted)
    missed = math.hypot(forward - drill.usual[0], left - drill.usual[1])
    missed_turn = turn - drill.usual[2]
    exactness = ALIVE / (1 + (missed / 0.12) ** 2 + (missed_turn / 0.6) ** 2)
    asked = math.hypot(forward, left) / SPEED_UNIT + abs(turn) / TURN_UNIT
    if walk.needs_pendulum:  # Putting off the hand-over must not pay.
        asked = -0.2
    return (
        asked + exactness - missed / SPEED_UNIT - (math.hypot(missed_turn, 0.3) - 0.3) / TURN_UNIT
    )


@compiled
def _dribbling_reward(drill: Drill, arena: Arena) -> float:
    """The ball's velocity tells at once how good a touch was, and the robot's is steadier.

    The robot's counts only while it is behind the ball, or it would learn to run past.
    """
    torso, ball = arena.world.physics.robots[0].links[TORSO].position, arena.world.physics.ball
    ahead, aside = turned(
        ball.position[0] - torso[0], ball.position[1] - torso[1], -drill.direction
    )
    excess = max(math.hypot(ahead, aside) - CLOSE_BALL, 0.0)
    behind = clamp((ahead - 0.04) / 0.08, 0.0, 1.0) / (1 + (aside / LANE) ** 2)
    own = turned(drill.usual[0], drill.usual[1], arena.watch.heading)
    progress = 0.6 * _progress(drill, ball.velocity[0], ball.velocity[1])
    progress += behind * (0.2 + 0.4 * _progress(drill, own[0], own[1]))
    return min(progress, max(1 - excess / 0.3, 0.0) * progress) - excess - 0.6 * ALIVE


@compiled
def _progress(drill: Drill, x: float, y: float) -> float:
    along, across = turned(x, y, -drill.direction)
    return drill.speed - math.hypot(drill.speed - along, across)


@compiled
def _ball_speed(drill: Drill, arena: Arena) -> float:
    """Along the direction that was asked for, less twice the speed across it."""
    velocity = arena.world.physics.ball.velocity
    along, across = turned(velocity[0], velocity[1], -drill.direction)
    return along - 2 * abs(across)
