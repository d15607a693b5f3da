"""`nao bench walk`, `dribble`, `kick` and `getup`, on any `Rig`.

Orders go through the user's topics, and the truth comes from the server. The baselines are FC
Portugal's or UT Austin Villa's released teams on rcssserver3d, whichever does better.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from nao_lab.figures import Figure, Samples, figure
from nao_lab.rig import FAR_AWAY, OpenRig, Rig, is_on_its_feet
from nao_model.errors import UserError
from nao_model.field import BALL_RADIUS, CYCLE
from nao_model.geometry import Vector, add, heading_of, scale, turned
from nao_model.orders import Task
from nao_model.steering import place_from, place_in
from nao_model.topics import Skill

TICK = 6  # cycles between two orders
WALK_TIME, DRIBBLE_TIME, WANDER_TIME = 10.0, 15.0, 30.0  # s
FLAT_OUT = (4.0, 2.0, 8.0)  # forward, sideways, turn: beyond what the walk can do
MOST_BLOWS = 20  # to knock the robot over
NUDGE = 0.3  # rad/s: the most turn at the start of a run
CLOSE_BALL = 0.5  # m from the torso
HALF_A_STEP = 0.06  # m
ON_THE_GROUND = 0.15  # m: a torso this low has landed
GET_UP_LIMIT, KICK_LIMIT, ROLL_LIMIT = 6.0, 10.0, 15.0  # s after which a trial gives up


@dataclass(frozen=True)
class Bench:
    """Where and how much to measure. `trials` counts per body type."""

    open_rig: OpenRig
    body_types: Sequence[int]
    trials: int
    seed: int

    def collect(
        self,
        trial: Callable[[Rig, np.random.Generator], Samples],
        words: Sequence[str] = (),
        without: Sequence[str] = ("behavior",),
    ) -> dict[str, list[float]]:
        samples = defaultdict(list)
        for body_type in self.body_types:
            with self.open_rig(body_type, words, without) as rig:
                for index in range(self.trials):
                    random = np.random.default_rng([0, self.seed, body_type, index])
                    for name, value in trial(rig, random):
                        samples[name].append(value)
        return samples


def bench_walk(bench: Bench) -> Figure:
    """Speeds over ten seconds from rest, and falls under random commands."""
    samples = bench.collect(_walk_trial)
    slower = bench.collect(_sprint_trial, ["walk.engine=pendulum", "walk.sprint_angle=0"])
    samples["forward_without_sprint"] = slower["forward"]
    rows = {
        "forward": ("m/s", 0.80),
        "forward_without_sprint": ("m/s", 0.64),
        "back": ("m/s", 0.69),
        "sideways": ("m/s", 0.65),
        "turn": ("°/s", 76.0),
        "falls": ("per 10 min", None),
    }
    return _report(samples, rows)


def bench_sprint(bench: Bench) -> Figure:
    """The first row of `bench_walk` alone."""
    return _report(bench.collect(_sprint_trial), {"forward": ("m/s", 0.80)})


def bench_dribble(bench: Bench) -> Figure:
    """How fast the ball nears the goal over fifteen seconds, with kicks switched off."""
    samples = bench.collect(_dribble_trial, ["behavior.kicks=false"], without=())
    rows = {"dribble": ("m/s", 0.94), "ball_close": ("share", None), "fell": ("share", None)}
    return _report(samples, rows)


def bench_kick(bench: Bench) -> Figure:
    """Long kicks and passes, each from rest one metre behind the ball."""
    rows = {
        "long_kick": ("m", 5.4),
        "long_kick_angle": ("°", None),
        "pass_miss": ("m", None),
        "time_to_contact": ("s", 3.0),
        "fell": ("share", None),
    }
    return _report(bench.collect(_kick_trial), rows)


def bench_getup(bench: Bench) -> Figure:
    """From landing on the ground until the robot can walk again, after a blow from any side."""
    rows = {"get_up": ("s", 0.9), "at_first_try": ("share", None), "got_up": ("share", None)}
    return _report(bench.collect(_getup_trial), rows)


def _report(
    samples: Mapping[str, list[float]], rows: Mapping[str, tuple[str, float | None]]
) -> Figure:
    """The first row is the headline."""
    figures = {name: figure(samples[name], *row) for name, row in rows.items()}
    headline = next(iter(figures.values()))
    return headline | {"self_collisions": int(sum(samples["self_collisions"])), "rows": figures}


def _start(rig: Rig, random: np.random.Generator, place: Vector, ball: Vector = FAR_AWAY) -> None:
    rig.start(int(random.integers(2**31)), place, ball)


def _place(rig: Rig) -> Vector:
    (x, y, _), orientation = rig.torso()
    return x, y, heading_of(orientation)


def _hold(rig: Rig, velocity: Vector, seconds: float) -> Iterator[None]:
    """Keep a velocity up, and pause after every order."""
    cycles = 2 * round(seconds / CYCLE / 2)
    for done in range(0, cycles, TICK):
        rig.order(Task.VELOCITY, *velocity)
        rig.run(min(TICK, cycles - done))
        yield


def _speed(rig: Rig, random: np.random.Generator, forward: float, left: float) -> float:
    """The speed along the asked direction, which is turned to run down the field."""
    bearing = math.atan2(left, forward)
    _start(rig, random, (-15.0, random.uniform(3, 7), -bearing))
    x, y, heading = _place(rig)
    # The physics has no noise. Without a nudge at the start, every trial would be the same one.
    nudge = random.uniform(-NUDGE, NUDGE)
    for turn, seconds in ((nudge, TICK * CYCLE), (0.0, WALK_TIME - TICK * CYCLE)):
        for _ in _hold(rig, (forward, left, turn), seconds):
            pass
    return place_in((x, y, heading + bearing), _place(rig))[0] / WALK_TIME


def _walk_trial(rig: Rig, random: np.random.Generator) -> Samples:
    forward, sideways, turn = FLAT_OUT
    sign = float(random.choice([-1, 1]))
    for name, velocity in {
        "forward": (forward, 0.0),
        "back": (-forward, 0.0),
        "sideways": (0.0, sign * sideways),
    }.items():
        yield name, _speed(rig, random, *velocity)
        yield "self_collisions", rig.self_collisions()
    _start(rig, random, (0.0, 5.0, 0.0))
    headings = [_place(rig)[2]] + [
        _place(rig)[2] for _ in _hold(rig, (0.0, 0.0, sign * turn), WALK_TIME)
    ]
    yield "turn", sign * math.degrees(np.unwrap(headings)[-1] - headings[0]) / WALK_TIME
    yield "self_collisions", rig.self_collisions()
    for _ in range(2):
        yield "falls", _wander(rig, random) * 600 / WANDER_TIME
        yield "self_collisions", rig.self_collisions()


def _sprint_trial(rig: Rig, random: np.random.Generator) -> Samples:
    yield "forward", _speed(rig, random, FLAT_OUT[0], 0.0)


def _wander(rig: Rig, random: np.random.Generator) -> int:
    """Count the falls under commands that jump, every 0.2 to 2 s, to anything up to flat out."""
    _start(rig, random, (0.0, 0.0, 0.0))
    falls, skill, seconds_left = 0, Skill.WALK, WANDER_TIME
    while seconds_left > 0:
        seconds = min(random.uniform(0.2, 2.0), seconds_left)
        x, y, turn = (random.uniform(-1, 1, 3) * random.integers(0, 2, 3) * FLAT_OUT).tolist()
        for _ in _hold(rig, (x, y, turn), seconds):
            falls += skill == Skill.WALK and rig.skill() == Skill.GET_UP
            skill = rig.skill()
        seconds_left -= seconds
    return falls


def _dribble_trial(rig: Rig, random: np.random.Generator) -> Samples:
    ball, goal = (-11.0, random.uniform(-3, 3), BALL_RADIUS), (15.0, 0.0, BALL_RADIUS)
    _start(rig, random, (ball[0] - 0.5, ball[1], 0.0), ball)
    fell, gaps = False, list[float]()
    # From 1.7 m/s, the field is too short for the whole time.
    while len(gaps) < round(DRIBBLE_TIME / CYCLE / TICK) and rig.ball()[0] < goal[0] - 0.3:
        rig.run(TICK)
        fell |= rig.skill() == Skill.GET_UP
        gaps.append(math.dist(rig.torso().position[:2], rig.ball()[:2]))
    seconds = len(gaps) * TICK * CYCLE
    yield "dribble", (math.dist(ball, goal) - math.dist(rig.ball(), goal)) / seconds
    yield "ball_close", float(np.mean(np.less(gaps, CLOSE_BALL)))
    yield "fell", fell
    yield "self_collisions", rig.self_collisions()


def _kick_trial(rig: Rig, random: np.random.Generator) -> Samples:
    for distance in (None, random.uniform(3, 10)):
        spot = (-11.0, random.uniform(-3, 3), random.uniform(-0.2, 0.2))
        ball = (spot[0], spot[1], BALL_RADIUS)
        # From exactly a metre, the feet would meet the ball at the same phase every time.
        behind = (-1.0 + random.uniform(-HALF_A_STEP, HALF_A_STEP), random.uniform(-0.1, 0.1), 0.0)
        _start(rig, random, place_from(spot, behind), ball)
        rig.order(Task.KICK, *place_from(spot, (distance or 26.0, 0.0, 0.0)))
        seconds = _run_until(rig, lambda: math.dist(rig.ball(), ball) > 0.02, KICK_LIMIT)  # noqa: B023
        yield "time_to_contact", seconds
        yield "fell", _run_until(rig, lambda: rig.skill() == Skill.GET_UP, 1.5) < 1.5
        along, across, _ = place_in(spot, _where_the_ball_stops(rig))
        yield "self_collisions", rig.self_collisions()
        if distance:
            yield "pass_miss", math.hypot(along - distance, across)
        else:
            yield "long_kick", math.hypot(along, across)
            angle = math.atan2(across, along) if seconds < KICK_LIMIT else math.pi
            yield "long_kick_angle", abs(math.degrees(angle))


def _where_the_ball_stops(rig: Rig) -> Vector:
    for _ in range(round(ROLL_LIMIT)):
        before = rig.ball()
        rig.run(round(1 / CYCLE))
        if math.dist(before, rig.ball()) < 0.02:
            break
    return rig.ball()


def _run_until(rig: Rig, happened: Callable[[], bool], limit: float) -> float:
    """Returns the seconds that it took, or `limit`."""
    for cycles in range(0, round(limit / CYCLE), 2):
        if happened():
            return cycles * CYCLE
        rig.run(2)
    return limit


def _getup_trial(rig: Rig, random: np.random.Generator) -> Samples:
    # A robot that stays on its feet, or catches itself, has not shown that it can get up.
    for _ in range(MOST_BLOWS):
        _start(rig, random, (0.0, 5.0, 0.0))
        knock_over(rig, random.uniform(-math.pi, math.pi))
        if _run_until(rig, lambda: rig.torso().position[2] < ON_THE_GROUND, 1.0) < 1.0:
            break
    else:
        raise UserError(f"the robot did not land on the ground in {MOST_BLOWS} tries")
    seconds, tries, steady = 0.0, 0, False
    while not steady and seconds < GET_UP_LIMIT:
        seconds += _run_until(rig, lambda: is_on_its_feet(rig), GET_UP_LIMIT - seconds)
        # It only counts if the robot can then really walk.
        skills = [rig.skill() for _ in _hold(rig, (0.5, 0.0, 0.0), 1.2)]
        steady, tries = set(skills) == {Skill.WALK}, tries + 1
        seconds += 0.0 if steady else 1.2
    yield "get_up", min(seconds, GET_UP_LIMIT)
    yield "at_first_try", steady and tries == 1 and seconds < 2.0
    yield "got_up", steady
    yield "self_collisions", rig.self_collisions()


def knock_over(rig: Rig, bearing: float) -> None:
    """A trainer cannot tilt a robot, so hit its chest with the ball until it falls that way."""
    direction = (*turned(1.0, 0.0, bearing), 0.0)
    for _ in range(100):
        if rig.skill() == Skill.GET_UP:
            break
        chest = add(rig.torso().position, (0.0, 0.0, 0.04))
        rig.place_ball(add(chest, scale(direction, -0.07)), scale(direction, 50.0))
        rig.run(2)
    rig.place_ball(FAR_AWAY)
