"""Get-ups and dives."""

import math

import numpy as np

from nao_lab.benchmarks.goalie import keeps_out
from nao_lab.benchmarks.skills import knock_over
from nao_lab.learning.kick_tasks import FOUL
from nao_lab.learning.task import task
from nao_lab.learning.walk_tasks import JOINT_NOISE, PAR
from nao_lab.practice import Practice
from nao_lab.rig import is_on_its_feet
from nao_model.field import CYCLE, GOALIE
from nao_model.geometry import Z_AXIS, heading_of, rotate, turned
from nao_model.orders import Task as Order
from nao_model.topics import Skill

TICK = 3  # cycles between two orders
KNOCK = 2.2  # m/s, given to the torso on each of several cycles
GET_UP_WINDOW = 2.4  # s from the fall's detection
ONE_TRY = 1.4  # s from it, in which there is no time for a second try
# The cost of walking tilted. Falls are too much a matter of luck to learn from alone.
TILT = 40.0
DIVE_TIME = 0.5  # s from the request until the ball may arrive
FIXED_IN_DIVES = ("!*.reach", "!*.hold_time")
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
    bearing += heading_of(practice.torso().orientation)
    if random.random() < 0.4:
        return knock_over(practice, bearing)
    # From a slow topple to a hard blow.
    x, y = turned(KNOCK * random.uniform(0.3, 1), 0.0, bearing)
    for _ in range(50):
        if practice.skill() != Skill.WALK:
            return
        practice.shove((x, y, 0.0))
        practice.run(TICK)


def _time_on_feet(practice: Practice, random: np.random.Generator, bearing: float) -> float:
    """Seconds of walking after a fall. Being nearly up earns a little, which shows the way."""
    _knock_over(practice, random, bearing)
    velocity, collisions = _random_velocity(random), practice.self_collisions()
    practice.player.topics.ball.variance = 9.0 * random.integers(2).item()  # Lost: it searches.
    walked = nearly_up = tilted = 0.0
    falls = 0
    for _ in range(round(GET_UP_WINDOW / CYCLE / TICK)):
        practice.order(Order.VELOCITY, *velocity)
        practice.run(TICK)
        position, orientation = practice.torso()
        upright = rotate(orientation, Z_AXIS)[2]
        nearly_up += min(position[2] / 0.3, 1.0) * (1 + upright) / 2
        if practice.skill() == Skill.WALK:
            tilted += TICK * CYCLE * min(1 - upright, 0.2)
            walked += TICK * CYCLE * (walked > 0 or is_on_its_feet(practice))
        elif walked:
            walked, falls = 0.0, falls + 1
    # A robot that has only just got up may still be on its way down.
    steady = walked if walked > 0.6 and position[2] > 0.25 else 0.0
    fouls = min(practice.self_collisions() - collisions, 2)
    at_first_try = falls == 0 and steady > GET_UP_WINDOW - ONE_TRY
    cost = TILT * tilted + FOUL * fouls
    return 2 * steady + 4 * at_first_try + 0.4 * TICK * CYCLE * nearly_up - cost


@task("motion.get_up_front.*", without=WITHOUT, trials=5, population=40, generations=200)
def get_up_front(practice: Practice, random: np.random.Generator) -> float:
    """Get up after falling forward."""
    return _time_on_feet(practice, random, random.uniform(-1.5, 1.5))


@task("motion.get_up_back.*", without=WITHOUT, trials=5, population=40, generations=200)
def get_up_back(practice: Practice, random: np.random.Generator) -> float:
    """Get up after falling backward."""
    return _time_on_feet(practice, random, math.pi + random.uniform(-1.5, 1.5))


@task("motion.get_up_side.*", without=WITHOUT, trials=5, population=32, generations=80)
def get_up_side(practice: Practice, random: np.random.Generator) -> float:
    """Get up after falling sideways. It may roll over and leave the rest to the other two."""
    return _time_on_feet(practice, random, random.choice([-1, 1]) * random.uniform(1.2, 1.95))


def _cover(practice: Practice, random: np.random.Generator, low: float, high: float) -> float:
    """The share of the ground from `low` to `high` metres to the left that a dive shuts in time.

    A quick return to the feet counts a little too.
    """
    practice.start(int(random.integers(2**31)), (0.0, 0.0, 0.0))
    practice.watch.joint_noise = JOINT_NOISE
    practice.order(Order.VELOCITY, *(0.3 * speed for speed in _random_velocity(random)))
    practice.run(int(random.integers(0, 12)))
    request, (_, start, _) = practice.player.topics.dive_request, practice.torso().position
    request.active, request.y = True, 0.9 * high
    practice.run(TICK)
    request.active = False
    practice.run(round(DIVE_TIME / CYCLE) - TICK)
    spots, shares = start + np.linspace(low, high, 25), []
    for _ in range(5):
        links = practice.robot.links[: practice.body.joint_count + 1]
        _, y, z = np.array([link.position for link in links]).T
        gaps = np.hypot(spots[:, None] - y, np.maximum(z - 0.08, 0)).min(axis=1)
        shares.append(np.exp(-np.square(gaps / 0.09)).mean())
        practice.run(7)
    seconds_down = 0.0
    while practice.skill() != Skill.WALK and seconds_down < 3.0:
        practice.run(TICK)
        seconds_down += TICK * CYCLE
    return 10 * float(np.mean(shares)) - 0.3 * seconds_down - 2 * (practice.self_collisions() > 0)


@task("motion.block.*", *FIXED_IN_DIVES, without=WITHOUT, trials=1, population=32, generations=100)
def block(practice: Practice, random: np.random.Generator) -> float:
    """Get down wide, for a ball that comes almost straight."""
    reach = practice.trainee.motion.parameters.block.reach
    return _cover(practice, random, -0.5 * reach, reach)


@task("motion.lunge.*", *FIXED_IN_DIVES, without=WITHOUT, trials=1, population=32, generations=150)
def lunge(practice: Practice, random: np.random.Generator) -> float:
    """Dive to the side, for a ball beyond the block's reach."""
    parameters = practice.trainee.motion.parameters
    return _cover(practice, random, parameters.block.reach, parameters.lunge.reach)


@task(
    *("behavior.goalie.*", "motion.block.*", "motion.lunge.*", "!*.hold_time"),
    without=(),
    number=GOALIE,
    trials=8,
    population=24,
    generations=100,
)
def goalie(practice: Practice, random: np.random.Generator) -> float:
    """Where it stands, when it dives and how, all together against real shots."""
    practice.trainee.behavior.parameters.goalie.plays_alone = False
    return 10.0 * keeps_out(practice, random) - FOUL * (practice.self_collisions() > 0)
