"""Kicks, learned together with their approach, from the walk that the team uses."""

import math
from typing import NamedTuple

import numpy as np

from nao_kick.approach import standing_place
from nao_lab.learning.task import task
from nao_lab.learning.walk_tasks import JOINT_NOISE
from nao_lab.practice import Practice
from nao_model.ball import stopping_point
from nao_model.field import BALL_RADIUS, CYCLE
from nao_model.geometry import Vector, vector
from nao_model.joints import LEFT
from nao_model.kinematics import hip_position
from nao_model.orders import Task as Order
from nao_model.steering import place_from, place_in
from nao_model.topics import Skill

TIME_LIMIT = 4.0  # s to reach the ball
AFTERMATH_CYCLES = 42  # in which a fall counts against the kick
FARTHEST = 30.0  # m: a target that asks for the long kick
FOUL = 3.0


class Shot(NamedTuple):
    """Where the ball stopped, along and across the wanted way, and what the kick cost."""

    along: float
    across: float
    seconds: float
    fell: bool
    fouled: bool


def shoot(practice: Practice, random: np.random.Generator, distance: float) -> Shot:
    """Kick from somewhere behind the ball, mostly from about a metre."""
    spot = (random.uniform(-8, 4), random.uniform(-5, 5), random.uniform(-0.6, 0.6))
    wide = 1.5 if random.random() < 0.25 else 0.3
    bearing, away = random.uniform(-wide, wide), random.uniform(0.6, 1.1)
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
    if (
        not practice.player.kick.swinging
    ):  # Stumbling into the ball is no better than never reaching it.
        return Shot(0.0, 0.0, TIME_LIMIT, practice.skill() != Skill.WALK, False)
    practice.run(AFTERMATH_CYCLES)
    # The ball's own model is close enough here, and saves simulating up to ten seconds.
    velocity = vector(practice.world.physics.ball.velocity)
    x, y = stopping_point(practice.ball(), velocity)[:2]
    along, across, _ = place_in(spot, (x, y, 0.0))
    fell = practice.skill() == Skill.GET_UP or practice.torso().position[2] < 0.22
    return Shot(along, across, seconds, fell, practice.self_collisions() > 0)


def _median_distance(practice: Practice) -> dict[str, float]:
    shots = [shoot(practice, np.random.default_rng([3, k]), FARTHEST) for k in range(50)]
    return {"kick.long.distance": max(round(float(np.median([s.along for s in shots])), 1), 0.5)}


@task(
    "kick.long.times",
    "kick.long.foot.*",
    "kick.long.hips.*",
    "kick.long.*_whip.*",
    "kick.long.stance.[xy]",
    trials=1,
    population=80,
    generations=200,
)
def strike(practice: Practice, random: np.random.Generator) -> float:
    """A start for the long kick: power alone, with the robot already in its place."""
    stance = practice.trainee.kick.parameters.long.stance
    place = standing_place(stance, LEFT, hip_position(practice.body, LEFT)[1])
    shot = _shoot_from(practice, random, (0.0, 0.0, 0.0), place, FARTHEST)
    return (
        shot.along
        - 0.5 * abs(shot.across)
        - 0.5 * shot.fell
        - 0.3 * shot.seconds
        - FOUL * shot.fouled
    )


@task(
    "kick.long.*",
    "!*.distance",
    "walk.approach.*",
    trials=5,
    population=40,
    measure=_median_distance,
)
def long_kick(practice: Practice, random: np.random.Generator) -> float:
    """As far and as straight as possible, and soon."""
    shot = shoot(practice, random, FARTHEST)
    cost = 1.5 * max(shot.seconds, 1.7) + 1.0 * shot.fell + FOUL * shot.fouled
    return shot.along - 1.5 * abs(shot.across) - cost


@task("kick.*_pass.*", "!*.distance", trials=6, population=40)
def passes(practice: Practice, random: np.random.Generator) -> float:
    """The short and the long pass together, since every length between is a mix of the two."""
    parameters = practice.trainee.kick.parameters
    distance = random.uniform(parameters.short_pass.distance, parameters.long_pass.distance)
    shot = shoot(practice, random, distance)
    miss = math.hypot(shot.along - distance, shot.across)
    return -2 * math.sqrt(miss) - 0.5 * max(shot.seconds, 1.7) - shot.fell - FOUL * shot.fouled
