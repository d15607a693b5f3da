"""Kicks, learned together with their approach, from the walk that the team uses."""

import math
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from nao_kick.approach import standing_place
from nao_kick.choice import STRETCH, Kind
from nao_lab.learning.task import Score, Task, task
from nao_lab.learning.walk_tasks import JOINT_NOISE
from nao_lab.practice import Practice
from nao_model.ball import step_ball, stopping_point
from nao_model.field import BALL_RADIUS, CYCLE, GOAL_HEIGHT
from nao_model.geometry import ZERO, Vector, vector
from nao_model.joints import LEFT
from nao_model.kinematics import hip_position
from nao_model.orders import Task as Order
from nao_model.steering import place_from, place_in
from nao_model.topics import Skill

TIME_LIMIT = 4.0  # s to reach the ball
AFTERMATH_CYCLES = 42  # in which a fall counts against the kick
CONTACT_CYCLES = 3  # after which the ball has left the foot
FARTHEST = 30.0  # m: a target that asks for the long kick
FOUL = 3.0  # what a self-collision takes off a score
RARE = 0.05  # A kick that rises over the bar more often than this is no low one.
MEDIAN_OF_SIGMA = 0.6745  # the median size of a normal error
MEASURED = ("!*.distance", "!*.spread", "!*.flight")  # after the search, and so not searched
OVER_THE_BAR = GOAL_HEIGHT - 2 * BALL_RADIUS  # m, with a margin. It clears any player, too.
STYLES = {
    Kind.FULL: "long",
    Kind.QUICK: "quick_kick",
    Kind.DIAGONAL: "diagonal_kick",
    Kind.SIDE: "side_kick",
}


class Shot(NamedTuple):
    """Where the ball stopped, along and across the wanted way, and what the kick cost."""

    along: float
    across: float
    seconds: float
    fell: bool
    fouled: bool
    flight: tuple[float, float] = (0.0, 0.0)  # as in `Style`


def shoot(
    practice: Practice, random: np.random.Generator, distance: float, kind: Kind = Kind.FULL
) -> Shot:
    """Kick after a run-up of about a metre, mostly from the side that suits this kind of kick."""
    parameters = practice.trainee.kick.parameters
    parameters.kind = kind
    spot = (random.uniform(-8, 4), random.uniform(-5, 5), random.uniform(-0.6, 0.6))
    wide = 1.5 if random.random() < 0.15 else 0.3
    bearing, away = random.uniform(-wide, wide), random.uniform(0.8, 1.15)
    bearing += random.choice([-1, 1]) * getattr(parameters, STYLES[kind]).stance.heading
    behind = (-away * math.cos(bearing), -away * math.sin(bearing), bearing + random.normal(0, 0.2))
    return _shoot_from(practice, random, spot, behind, distance)


def _shoot_from(
    practice: Practice, random: np.random.Generator, spot: Vector, behind: Vector, distance: float
) -> Shot:
    """`spot` is the ball's x and y, and the way to kick. `behind` is the robot's place from it."""
    ball = (spot[0], spot[1], BALL_RADIUS)
    practice.start(int(random.integers(2**31)), place_from(spot, behind), ball)
    practice.watch.joint_noise = JOINT_NOISE / 2
    practice.order(Order.KICK, *place_from(spot, (distance, 0.0, 0.0)))
    seconds = 0.0
    while seconds < TIME_LIMIT and math.dist(practice.ball(), ball) < 0.02:
        practice.run(2)
        seconds += 2 * CYCLE
    # Stumbling into the ball is no better than never reaching it.
    if not practice.player.kick.swinging:
        return Shot(0.0, 0.0, TIME_LIMIT, practice.skill() != Skill.WALK, False)
    practice.run(CONTACT_CYCLES)
    flight = _flight(ball, practice.ball(), vector(practice.world.physics.ball.velocity))
    practice.run(AFTERMATH_CYCLES - CONTACT_CYCLES)
    # The ball's own model is close enough here, and saves simulating up to ten seconds.
    velocity = vector(practice.world.physics.ball.velocity)
    x, y = stopping_point(practice.ball(), velocity)[:2]
    along, across, _ = place_in(spot, (x, y, 0.0))
    fell = practice.skill() == Skill.GET_UP or practice.torso().position[2] < 0.22
    return Shot(along, across, seconds, fell, practice.self_collisions() > 0, flight)


def _flight(spot: Vector, position: Vector, velocity: Vector) -> tuple[float, float]:
    """How far from `spot` a kicked ball rises over the bar, and where it first comes down."""
    roll, distances = ZERO, []
    for _ in range(round(2.0 / CYCLE)):
        position, velocity, roll = step_ball(position, velocity, roll)
        if position[2] > OVER_THE_BAR:
            distances.append(math.dist(position[:2], spot[:2]))
        elif distances:
            break
    return min(distances, default=0.0), max(distances, default=0.0)


def _sample_shots(practice: Practice, distance: float, kind: Kind) -> list[Shot]:
    return [shoot(practice, np.random.default_rng([3, k]), distance, kind) for k in range(100)]


def _description(name: str, shots: list[Shot]) -> dict[str, Any]:
    """What behavior needs to know of a kick. Medians leave out the few that miss the ball."""
    error = np.median([abs(math.atan2(shot.across, shot.along)) for shot in shots])
    high = [shot.flight for shot in shots if shot.flight[1] > 0]
    flight = np.median(high, axis=0) if len(high) > RARE * len(shots) else np.zeros(2)
    return {
        f"kick.{name}.spread": min(max(round(float(error) / MEDIAN_OF_SIGMA, 3), 0.01), 1.0),
        f"kick.{name}.flight": flight.round(1).tolist(),
    }


def _measure_style(kind: Kind, practice: Practice) -> dict[str, Any]:
    shots, name = _sample_shots(practice, FARTHEST, kind), STYLES[kind]
    distance = round(float(np.median([shot.along for shot in shots])), 1)
    return _description(name, shots) | {f"kick.{name}.distance": max(distance, 0.5)}


def _worth(shot: Shot, per_second: float, per_fall: float) -> float:
    """Far, straight and soon, in metres."""
    cost = per_second * shot.seconds + per_fall * shot.fell + FOUL * shot.fouled
    return shot.along - 1.5 * abs(shot.across) - cost


def _style_task(
    kind: Kind, *more: str, trials: int = 3, **options: object
) -> Callable[[Score], Task]:
    """The stance's heading stays, as it is what makes a kick go to the side."""
    searches = (
        f"kick.{STYLES[kind]}.*",
        *MEASURED,
        "!*.tempo*",
        "!*.contact_time",
        "!*.stance.heading",
        *more,
    )
    measure = partial(_measure_style, kind)
    return task(*searches, trials=trials, population=40, measure=measure, **options)


@task(
    *("kick.long.times", "kick.long.foot.*", "kick.long.hips.*", "kick.long.*_whip.*"),
    "kick.long.stance.[xy]",
    trials=1,
    population=60,
    generations=200,
)
def strike(practice: Practice, random: np.random.Generator) -> float:
    """A start for the long kick: power alone, with the robot already in its place."""
    parameters = practice.trainee.kick.parameters
    parameters.kind = Kind.FULL
    place = standing_place(parameters.long.stance, LEFT, hip_position(practice.body, LEFT)[1])
    return _worth(_shoot_from(practice, random, ZERO, place, FARTHEST), 0.3, 0.5)


@_style_task(Kind.FULL, "walk.approach.*", "!*.braking", trials=4)
def long_kick(practice: Practice, random: np.random.Generator) -> float:
    """As far and as straight as possible, with the approach that all kicks share.

    The braking stays as it is, since a search would rather creep up to the ball than learn to kick
    from a faster walk.
    """
    return _worth(shoot(practice, random, FARTHEST), per_second=5.0, per_fall=1.5)


def _pass_task(name: str) -> Task:
    def score(practice: Practice, random: np.random.Generator) -> float:
        """A ball that stops at the target, at the lengths around this pass's own."""
        style = getattr(practice.trainee.kick.parameters, name)
        # Just short of the full stretch, where the next pass would take over.
        distance = style.distance + 0.98 * random.uniform(-STRETCH, STRETCH)
        shot = shoot(practice, random, distance)
        miss = math.hypot(shot.along - distance, shot.across)
        return -3 * math.sqrt(miss) - 2 * shot.seconds - 0.7 * shot.fell - FOUL * shot.fouled

    def measure(practice: Practice) -> dict[str, Any]:
        distance = getattr(practice.trainee.kick.parameters, name).distance
        return _description(name, _sample_shots(practice, distance, Kind.FULL))

    score.__name__ = name
    searches = (f"kick.{name}.*", *MEASURED, "!*.stance.heading")
    return task(*searches, trials=3, population=24, generations=100, measure=measure)(score)


pass1, pass2, pass3, pass4, pass5, pass6 = (_pass_task(f"pass{n}") for n in range(1, 7))
pass7, pass8, pass9, pass10, pass11 = (_pass_task(f"pass{n}") for n in range(7, 12))


@_style_task(Kind.QUICK)
def quick_kick(practice: Practice, random: np.random.Generator) -> float:
    """Out of the walk, before an opponent arrives."""
    return _worth(shoot(practice, random, FARTHEST, Kind.QUICK), per_second=8.0, per_fall=3.0)


@_style_task(Kind.DIAGONAL)
def diagonal_kick(practice: Practice, random: np.random.Generator) -> float:
    """At 45° to the way that the robot comes."""
    return _worth(shoot(practice, random, FARTHEST, Kind.DIAGONAL), per_second=2.0, per_fall=2.0)


@_style_task(Kind.SIDE)
def side_kick(practice: Practice, random: np.random.Generator) -> float:
    """At a right angle to the way that the robot comes."""
    return _worth(shoot(practice, random, FARTHEST, Kind.SIDE), per_second=1.0, per_fall=1.5)
