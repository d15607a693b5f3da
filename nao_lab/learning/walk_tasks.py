"""The paper's three stages. Each keeps the earlier sets in use, so that switching is learned too.

Scores are in seconds of progress at the `PAR` speeds. The courses add pushes and noisy motors,
because a gait that only just stays up here falls on the real server.
"""

import math
from collections.abc import Callable, Sequence
from functools import partial

import numpy as np

from nao_lab.learning.task import task
from nao_lab.practice import Practice
from nao_model.field import BALL_RADIUS, CYCLE, HALF_LENGTH
from nao_model.geometry import Vector
from nao_model.orders import Task as Order
from nao_model.records import copy_of
from nao_model.steering import BRISK, go_to, place_from, place_in, place_of
from nao_model.topics import Skill, Velocity

PAR = np.array([1.0, 0.65, 3.0])  # m/s forward or back, m/s sideways, rad/s
FALL, SELF_COLLISION = 8.0, 1.0  # what each takes off a score
WOBBLE = 15.0  # per rad² s. Falls are too rare to learn from alone, and a wobble comes first.
UNPLANNED = 1.0  # per metre between where the engine meant to go and where the robot went
STOPPING_WAY = 1.2  # m that a sprint may need. A price on less would only make it slower.
OVERRUN = 4.0  # per metre beyond that
JOINT_NOISE = 0.04  # rad/s
SHOVE, SHOVE_INTERVAL = 0.35, 1.5  # m/s given to the torso (one sigma per axis), and mean seconds
ROUGH = 1.5  # for a `Course` that asks for more steadiness
DRIBBLE_TIME = 15.0  # s
TICK = 6  # cycles between two orders

# The parameters that the paper searches, as near as this engine has them.
PAPER_PARAMETERS = (
    *("limits.forward", "limits.sideways", "limits.turn", "step.pendulum_height"),
    *("posture.height", "step.lift", "step.lift_start", "step.time", "limits.response"),
    *("posture.lean", "limits.normal_error", "limits.error_span"),
    *("posture.offset", "posture.offset_per_pace"),
)
# A search sees too few falls to weigh them against speed. And it would rather not brake at all.
KEEP_LIMITS = tuple(
    f"!*.limits.{name}" for name in ("forward", "backward", "sideways", "turn", "slow_down")
)

Leg = Callable[[], float]  # walks one part of a course, and returns its score


class Fell(Exception):
    """Ends a leg early."""


class Course:
    """A robot on a course."""

    def __init__(self, practice: Practice, random: np.random.Generator, rough: float = 1.0) -> None:
        """`rough` scales the shoves, and the cost of a wobble."""
        self.practice, self.random, self.rough = practice, random, rough

    def score(self, legs: Sequence[Leg], fall: float = FALL) -> float:
        """After a fall the robot starts afresh at the next leg, so that every leg counts."""
        total, fell, watch = 0.0, True, self.practice.watch
        for leg, seed in zip(legs, self.random.integers(2**31, size=len(legs)), strict=True):
            # A seed for each leg gives all candidates the same shoves, whoever falls.
            self.random = np.random.default_rng(seed)
            if fell:
                self.practice.start(int(seed), (0.0, 0.0, 0.0))
            watch.joint_noise, watch.wobble, watch.self_collisions = JOINT_NOISE, 0.0, 0
            self._unplanned = np.zeros(2)
            # The head's weight matters, so let it look down at a ball, or up and about.
            self.practice.player.topics.ball.position[0] = self.random.choice([0.2, 8.0, 8.0])
            try:
                total, fell = total + leg() - UNPLANNED * math.hypot(*self._unplanned), False
            except Fell:
                total, fell = total - fall, True
            total -= self.rough * WOBBLE * watch.wobble
            total -= SELF_COLLISION * min(watch.self_collisions, 1)
        return total

    def follow(self, velocity: Vector, seconds: float) -> float:
        """Ask for a velocity. The score is what was asked for, less what was missed."""
        before = self.practice.watch.travel.copy()
        wanted = np.multiply(velocity, self._hold(lambda: velocity, seconds)) / PAR
        missed = wanted - (self.practice.watch.travel - before) / PAR
        return math.hypot(*wanted) - math.hypot(*missed)

    def go(self, distance: float, bearing: float, seconds: float) -> float:
        """Walk and turn towards a target at once. The robot steers by its own odometry."""
        odom, velocity = self.practice.player.topics.odom, Velocity.new()
        target = (distance * math.cos(bearing), distance * math.sin(bearing), bearing)
        believed = place_from(place_of(odom.position, odom.orientation), target)
        true = place_from(self._true_place(), target)

        def steer() -> Vector:
            go_to(place_in(place_of(odom.position, odom.orientation), believed), BRISK, velocity)
            return velocity.forward, velocity.left, velocity.turn

        self._hold(steer, seconds)
        return distance - math.dist(true[:2], self._true_place()[:2])

    def stop(self) -> float:
        self._hold(lambda: (0.0, 0.0, 0.0), 0.7)
        return self.follow((0.0, 0.0, 0.0), 0.6)

    def brake(self) -> float:
        """Without a price on the way to a stop, a search finds ways to ignore its brakes."""
        before = self.practice.watch.travel[0]
        self._hold(lambda: (0.0, 0.0, 0.0), 1.5)
        return -OVERRUN * max(float(self.practice.watch.travel[0] - before) - STOPPING_WAY, 0.0)

    def wander(self, effort: float, seconds: float) -> Leg:
        """A leg in a random direction, at `effort` times the par speeds."""
        direction = self.random.normal(size=3) * self.random.choice([0.2, 1.0], size=3)
        x, y, turn = effort * PAR * direction / math.hypot(*direction)
        return partial(self.follow, (x, y, turn), seconds)

    def sign(self) -> float:
        return float(self.random.choice([-1, 1]))

    def _true_place(self) -> Vector:
        torso = self.practice.robot.links[0]
        return place_of(torso.position, torso.orientation)

    def _hold(self, velocity: Callable[[], Vector], seconds: float) -> float:
        """Returns the time that really passed."""
        ticks = max(round(seconds / CYCLE / TICK), 1)
        engine, travel = self.practice.player.walk.pendulum, self.practice.watch.travel
        self._unplanned -= travel[:2]
        for _ in range(ticks):
            self.practice.order(Order.VELOCITY, *velocity())
            if self.random.random() < TICK * CYCLE / SHOVE_INTERVAL:
                x, y = self.random.normal(0, self.rough * SHOVE, 2).tolist()
                self.practice.shove((x, y, 0.0))
            self.practice.run(TICK)
            if self.practice.skill() != Skill.WALK:
                raise Fell
            self._unplanned[0] -= engine.ahead.speed * TICK * CYCLE
            self._unplanned[1] -= engine.aside.speed * TICK * CYCLE
        self._unplanned += travel[:2]
        return ticks * TICK * CYCLE


def _in_turn(first: Sequence[Leg], second: Sequence[Leg]) -> list[Leg]:
    return [leg for pair in zip(first, second, strict=True) for leg in pair]


def _shuffled(legs: Sequence[Leg], random: np.random.Generator) -> list[Leg]:
    return [legs[index] for index in random.permutation(len(legs))]


@task(
    "walk.go_to_target.*",
    without=("behavior", "kick", "vision"),
    copies={"walk.go_to_target": ("walk.sprint", "walk.positioning")},
    trials=1,
    population=40,
    generations=250,
)
def go_to_target(practice: Practice, random: np.random.Generator) -> float:
    """Stage 1, which sets all three sets: the obstacle course, in every direction."""
    course = Course(practice, random)
    legs: list[Leg] = [
        partial(course.follow, (3.0, 0.0, 0.0), 2.5),
        partial(course.follow, (-3.0, 0.0, 0.0), 4.5),
        partial(course.follow, (-3.0, 0.0, 0.0), 3.0),
        partial(course.follow, (0.0, 1.5 * course.sign(), 0.0), 1.8),
        partial(course.follow, (0.0, 0.0, 7.0 * course.sign()), 1.5),
        *(partial(course.go, random.uniform(1, 3), random.uniform(-3, 3), 2.0) for _ in range(2)),
        *(course.wander(random.uniform(0.1, 0.8), 1.3) for _ in range(3)),
        *(course.wander(3.0, random.uniform(0.2, 0.9)) for _ in range(6)),
        course.stop,
    ]
    return course.score(_shuffled(legs, random))


@task(
    *("walk.go_to_target.*", *KEEP_LIMITS),
    without=("behavior", "kick", "vision"),
    trials=1,
    population=48,
    generations=200,
)
def steady(practice: Practice, random: np.random.Generator) -> float:
    """An end for stage 1: at the top speeds that it has, stay up through any change of mind."""
    practice.trainee.walk.parameters.sprint_angle = 0.0
    course = Course(practice, random, ROUGH)
    flat_out = [
        (3.0, 0.0, 0.0),
        (-3.0, 0.0, 0.0),
        (-3.0, 0.0, 0.0),
        (0.0, 1.5 * course.sign(), 0.0),
    ]
    runs: list[Leg] = [partial(course.follow, velocity, 1.8) for velocity in flat_out]
    runs += [partial(course.follow, (0.0, 0.0, 7.0 * course.sign()), 0.9)]
    legs = [*runs, *runs[:2], *(course.wander(3.0, 1.0) for _ in range(3))]
    breaks = [course.stop, *(course.wander(random.uniform(0.1, 0.7), 1.4) for _ in range(3))]
    breaks += [course.wander(3.0, random.uniform(0.2, 0.9)) for _ in range(6)]
    return course.score(_in_turn(_shuffled(legs, random), _shuffled(breaks, random)))


@task(
    *("walk.sprint.*", "!*.limits.*", "walk.sprint.limits.forward", "walk.sprint.limits.speed_up"),
    *("!*.backward_pace", "!*side*", "!*.turn_spread", "!*.foot_roll_wave", "!*.bank_per_pace"),
    without=("behavior", "kick", "vision"),
    trials=1,
    population=40,
    generations=250,
)
def dash(practice: Practice, random: np.random.Generator) -> float:
    """A start for stage 2: straight ahead only. With turns in it, a search never dares to run."""
    course = Course(practice, random)
    return course.score([partial(course.follow, (3.0, 0.0, 0.0), 1.5)] * 3, fall=0.5)


@task(
    "walk.sprint.*",
    "!*.backward*",
    *KEEP_LIMITS,
    without=("behavior", "kick", "vision"),
    trials=1,
    population=48,
    generations=150,
)
def sprint(practice: Practice, random: np.random.Generator) -> float:
    """Stage 2: long runs at far targets, broken off in every way."""
    course = Course(practice, random, ROUGH)
    runs: list[Leg] = [
        partial(course.go, 12.0, random.uniform(-1, 1), 3.0),
        partial(course.go, random.uniform(2, 4), random.uniform(-1, 1), 2.5),
        partial(course.follow, (random.uniform(0.65, 1.3), 0.0, 0.0), 2.0),
        partial(course.follow, (2.5, random.uniform(-0.6, 0.6), random.uniform(-0.9, 0.9)), 2.0),
    ]
    breaks = _shuffled([course.brake, *(course.wander(3.0, 0.8) for _ in range(3))], random)
    flat_out: Leg = partial(course.follow, (2.5, 0.0, 0.0), 6.0)
    return course.score([flat_out, course.brake, *_in_turn(_shuffled(runs, random), breaks)])


@task(
    *("behavior.dribble.*", "walk.positioning.limits.*", "walk.positioning.step.*"),
    *("walk.positioning.posture.*", "!*.backward*", *KEEP_LIMITS),
    without=(),
    trials=1,
    population=48,
    generations=100,
)
def positioning(practice: Practice, random: np.random.Generator) -> float:
    """Stage 3, the paper's driveBallToGoal2. A short course keeps the set fit for duels."""
    return _dribble(practice, random) + _course_with_positioning(practice, random)


@task("behavior.dribble.*", without=(), trials=4, population=16, generations=60)
def drive_ball(practice: Practice, random: np.random.Generator) -> float:
    """An end for stage 3: the steering alone, which may dare to sprint through the ball."""
    return _dribble(practice, random)


def _course_with_positioning(practice: Practice, random: np.random.Generator) -> float:
    sets, course = practice.trainee.walk.parameters, Course(practice, random, ROUGH)
    usual = copy_of(sets.go_to_target)
    sets.go_to_target = sets.positioning
    score = course.score([course.wander(effort, 0.9) for effort in (3, 3, 0.3, 3, 3, 0.5, 3, 0.2)])
    sets.go_to_target = usual
    return score


def _dribble(practice: Practice, random: np.random.Generator) -> float:
    """Metres gained in 15 s, from anywhere round the ball."""
    ball, goal = (-9.0, random.uniform(-4, 4), BALL_RADIUS), (HALF_LENGTH, 0.0, BALL_RADIUS)
    bearing, distance = random.uniform(-math.pi, math.pi), random.uniform(0.5, 1.0)
    x, y = ball[0] - distance * math.cos(bearing), ball[1] - distance * math.sin(bearing)
    practice.trainee.behavior.parameters.kicks = False
    practice.start(int(random.integers(2**31)), (x, y, bearing + random.uniform(-1, 1)), ball)
    practice.watch.joint_noise, fell = JOINT_NOISE, False
    for _ in range(round(DRIBBLE_TIME / CYCLE / TICK)):
        practice.run(TICK)
        fell |= practice.skill() != Skill.WALK
    gained = math.dist(ball, goal) - math.dist(practice.ball(), goal)
    return gained - FALL * fell - SELF_COLLISION * min(practice.self_collisions(), 3)
