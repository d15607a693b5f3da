"""Moments from which episodes begin. Copying one is much quicker than playing up to it."""

import functools
import math
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from nao_lab.compiling import Job, compile_all
from nao_lab.environments.arena import Arena, sense_all, simulate
from nao_lab.environments.batch import Batch
from nao_lab.environments.drills import Kind
from nao_lab.practice import Practice
from nao_lab.warm_up import warm_up_player, warm_up_world
from nao_model.config import Setting
from nao_model.errors import UserError
from nao_model.field import BALL_RADIUS
from nao_model.orders import Task
from nao_model.steering import head_for, place_in, place_of
from nao_model.topics import Skill
from nao_walk.state import Engine

STARTS_PER_BODY = 32
MOST_TRIES = 50

# Plays up to a moment, and returns whether that went as planned.
type Prelude = Callable[[Practice, np.random.Generator], bool]


def make_starts(kind: Kind, body_types: Sequence[int], settings: Sequence[Setting]) -> Any:
    """An array of arenas. It is the same for every seed."""
    if not len(body_types):
        raise UserError("a drill needs at least one body type")
    _compile(kind)
    preludes: list[Prelude] = [_stand, _walk, _get_up, _kick] if kind == Kind.RUN else [_reach_ball]
    starts = Arena.many(len(body_types) * STARTS_PER_BODY)
    for row, body_type in enumerate(body_types):
        practice = Practice(body_type, settings, without=("behavior",))
        practice.trainee.walk.parameters.engine = Engine.PENDULUM
        for index in range(STARTS_PER_BODY):
            random = np.random.default_rng([body_type, index])
            prelude = preludes[index % len(preludes)]
            if not any(prelude(practice, random) for _ in range(MOST_TRIES)):
                raise UserError("with these parameters, the robot cannot reach the drill's start")
            _keep(practice, starts[row * STARTS_PER_BODY + index], sees=kind != Kind.RUN)
    simulate(starts)
    sense_all(starts)
    return starts


@functools.cache
def _compile(kind: Kind) -> None:
    """All that the starts and the drills need, which takes long enough for a second core."""
    nobody = Arena.many(0)
    batch, actions = Batch(kind, 0, nobody), np.zeros((0, 0), np.float32)
    jobs: list[Job] = [warm_up_player, lambda: sense_all(nobody)]
    jobs += [lambda: batch.reset(np.zeros(0, np.int64)), lambda: batch.step(actions)]
    compile_all([*jobs, lambda: simulate(nobody), warm_up_world])


def _keep(practice: Practice, arena: Arena, sees: bool) -> None:
    arena.world, arena.player, arena.watch = practice.world, practice.player, practice.watch
    player = arena.player
    player.walk.parameters.engine, player.walk.order.task = Engine.LEARNED, Task.NONE
    player.without.kick, player.without.vision, arena.world.has_sightings = True, not sees, sees
    player.topics.approach.active = player.topics.kick_targets.active = False


def _stand(practice: Practice, random: np.random.Generator) -> bool:
    practice.start(int(random.integers(2**31)), (0.0, 0.0, random.uniform(-math.pi, math.pi)))
    practice.run(int(random.integers(1, 12)))
    return True


def _walk(practice: Practice, random: np.random.Generator) -> bool:
    _stand(practice, random)
    velocity = random.uniform(-1, 1, 3) * (0.8, 0.4, 2.0)
    for _ in range(3):
        practice.order(Task.VELOCITY, *velocity)
        practice.run(int(random.integers(10, 20)))
    return practice.skill() == Skill.WALK


def _get_up(practice: Practice, random: np.random.Generator) -> bool:
    _stand(practice, random)
    practice.shove((random.normal(0, 4), random.normal(0, 4), 0.0))
    return _walks_after(practice, Skill.GET_UP)


def _kick(practice: Practice, random: np.random.Generator) -> bool:
    practice.start(int(random.integers(2**31)), (-0.6, 0.0, 0.0), (0.0, 0.0, BALL_RADIUS))
    practice.order(Task.KICK, random.uniform(3, 20), random.uniform(-3, 3), 0.0)
    return _walks_after(practice, Skill.KICK)


def _walks_after(practice: Practice, skill: Skill) -> bool:
    began = _run_until(practice, lambda: practice.skill() == skill)
    ended = began and _run_until(practice, lambda: practice.skill() != skill)
    return ended and practice.skill() == Skill.WALK


def _reach_ball(practice: Practice, random: np.random.Generator) -> bool:
    """Run at the ball with the running policy, until the dribble would take over."""
    practice.trainee.walk.parameters.engine = Engine.LEARNED
    x, y = random.uniform(-13, -9), random.uniform(-5, 5)
    ball = (x + random.choice([0.35, 0.6, 1.2, 2.5]), y + random.normal(0, 0.12), BALL_RADIUS)
    practice.start(int(random.integers(2**31)), (x, y, random.normal(0, 0.3)), ball)
    topics, speed, aside = practice.player.topics, random.uniform(0.5, 2.5), random.normal(0, 0.1)
    topics.dribble_request.forward = 1.0

    def has_ball() -> bool:
        here = place_of(topics.pose.position, topics.pose.orientation)
        x, y, _ = place_in(here, (topics.ball.position[0], topics.ball.position[1] + aside, 0.0))
        head_for(x, y, speed, math.atan2(y, x), topics.walk_request)
        return bool(practice.player.walk.dribble.active)

    return _run_until(practice, has_ball) and practice.skill() == Skill.WALK


def _run_until(practice: Practice, happened: Callable[[], bool]) -> bool:
    for _ in range(250):
        if happened():
            return True
        practice.run(1)
    return False
