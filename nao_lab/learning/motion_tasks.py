"""Get-ups and dives."""

import math

import numpy as np

from nao_lab.learning.task import task
from nao_lab.learning.walk_tasks import JOINT_NOISE, PAR
from nao_lab.practice import Practice
from nao_model.field import CYCLE
from nao_model.geometry import Z_AXIS, heading_of, rotate, turned
from nao_model.orders import Task as Order
from nao_model.topics import Skill

TICK = 3
KNOCK = 1.6  # m/s, given to the torso on each of several cycles
GET_UP_WINDOW = 2.7  # s from the fall's detection
WITHOUT = ("behavior", "kick", "vision")


def _random_velocity(random: np.random.Generator) -> list[float]:
    return (PAR * random.uniform(-0.7, 0.7, 3)).tolist()


def _knock_over(practice: Practice, random: np.random.Generator, bearing: float) -> None:
    practice.start(int(random.integers(2**31)), (0.0, 0.0, 0.0))
    practice.watch.joint_noise = JOINT_NOISE
    practice.order(
        Order.VELOCITY, *(_random_velocity(random) if random.random() < 0.7 else [0.0] * 3)
    )
    practice.run(int(random.integers(3, 25)))
    x, y = turned(KNOCK * random.uniform(0.4, 1), 0.0, bearing + heading_of(practice.torso()[1]))
    for _ in range(50):
        if practice.skill() != Skill.WALK:
            return
        practice.shove((x, y, 0.0))
        practice.run(TICK)


def _time_on_feet(practice: Practice, random: np.random.Generator, bearing: float) -> float:
    """Seconds of walking after a fall. Being nearly up earns a little, which shows the way."""
    _knock_over(practice, random, bearing)
    velocity, collisions = _random_velocity(random), practice.self_collisions()
    walked = nearly_up = 0.0
    falls = 0
    for _ in range(round(GET_UP_WINDOW / CYCLE / TICK)):
        practice.order(Order.VELOCITY, *velocity)
        practice.run(TICK)
        position, orientation = practice.torso()
        nearly_up += min(position[2] / 0.3, 1.0) * (1 + rotate(orientation, Z_AXIS)[2]) / 2
        if practice.skill() == Skill.WALK:
            walked += TICK * CYCLE
        elif walked:
            walked, falls = 0.0, falls + 1
    # A robot that has only just got up may still be on its way down.
    steady = walked if walked > 0.6 and position[2] > 0.25 else 0.0
    fouls = min(practice.self_collisions() - collisions, 2)
    return 2 * steady + 0.4 * TICK * CYCLE * nearly_up - 0.1 * falls - 0.7 * fouls


@task("motion.get_up_front.*", without=WITHOUT, trials=3, population=40, generations=200)
def get_up_front(practice: Practice, random: np.random.Generator) -> float:
    """Get up after falling forward."""
    return _time_on_feet(practice, random, random.uniform(-1, 1))


@task("motion.get_up_back.*", without=WITHOUT, trials=3, population=40, generations=200)
def get_up_back(practice: Practice, random: np.random.Generator) -> float:
    """Get up after falling backward."""
    return _time_on_feet(practice, random, math.pi + random.uniform(-1, 1))


@task("motion.get_up_side.*", without=WITHOUT, trials=4, population=32, generations=80)
def get_up_side(practice: Practice, random: np.random.Generator) -> float:
    """Get up after falling sideways. It may roll over and leave the rest to the other two."""
    return _time_on_feet(practice, random, random.choice([-1, 1]) * random.uniform(1.2, 1.95))
