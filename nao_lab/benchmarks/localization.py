"""How well a player knows where it is, and where the ball is, against the simulator's truth."""

import math
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from nao_lab.figures import Figure, Samples, figure
from nao_lab.player import new_player, order_player, step_player
from nao_lab.warm_up import compile_for_play
from nao_localization.pose_filter import Method, turn_between
from nao_model.ball import RESTING_HEIGHT
from nao_model.bodies import TORSO
from nao_model.config import Setting
from nao_model.field import CYCLE, HALF_LENGTH, HALF_WIDTH, IMAGE_TIME
from nao_model.game import PlayMode, Side
from nao_model.geometry import Vector, footprint, frame, rotation, transform, untransform, vector
from nao_model.lineup import member
from nao_model.orders import Task
from nao_model.records import Floats
from nao_sim.simulation import Simulation

_DROP = 0.4  # m; the height of a beam
_FULL_SPEED = (10.0, 0.0, 0.0)  # The walk clips this to what it can do.
_REGION = 7.815  # Chi-squared with three degrees of freedom stays below this 95% of the time.
_WAY, _STANDING_TIME, _WHOLE_TIME = 15.0, 2.0, 12.0  # m, s, s
_PEER_MEDIAN = 0.0056  # m, FC Portugal's released team one second after being carried


class Trial:
    """One player without behavior, alone in open play, and the truth about it."""

    def __init__(self, seed: int, body_type: int, settings: Sequence[Setting] = ()) -> None:
        self.random = np.random.default_rng(seed)
        self.simulation = Simulation(seed, rules=False)
        self.simulation.set_play_mode(PlayMode.PLAY_ON)
        self.slot = self.simulation.join(body_type, Side.LEFT, 7)
        self.player = new_player(member("Bench", 7, seed, body_type), settings, ("behavior",))
        self.topics = self.player.topics
        compile_for_play()

    def carry(self, place: Vector) -> None:
        """Set the robot down at x, y and heading."""
        self.simulation.place_robot(self.slot, (place[0], place[1], _DROP), place[2])

    def anywhere(self) -> Vector:
        x, y, heading = self.random.uniform(-1, 1, 3) * (HALF_LENGTH, HALF_WIDTH, math.pi)
        return x, y, heading

    def run(self, seconds: float, velocity: Vector = (0.0, 0.0, 0.0)) -> None:
        """Play on until the first image that comes after at least `seconds`."""
        agent, cycles = self.simulation.agents[self.slot], 0
        while cycles < max(round(seconds / CYCLE), 1) or not agent.percept.has_image:
            self.simulation.step()
            order_player(self.player, Task.VELOCITY.value, *velocity)
            step_player(self.player, agent.percept, agent.action)
            cycles += 1

    def pose_error(self) -> Floats:
        """In x, y and heading."""
        truth, pose = self.simulation.pose(self.slot), self.topics.pose
        turn = turn_between(truth.orientation, rotation(pose.orientation))
        return np.append(pose.position[:2] - truth.position[:2], turn)

    def is_in_region(self) -> bool:
        """Whether the truth lies in the 95% region of the published covariance."""
        error = self.pose_error()
        return bool(error @ np.linalg.solve(self.topics.pose.covariance, error) < _REGION)

    def place_ball(self, ahead: float, left: float) -> None:
        below = footprint(self.simulation.pose(self.slot))
        self.simulation.place_ball(transform(below, (ahead, left, RESTING_HEIGHT)))

    def ball_error(self) -> float:
        """Of the ball as seen from the torso, which is what a kick aims at."""
        pose = frame(self.topics.pose.position, self.topics.pose.orientation)
        believed = untransform(pose, vector(self.topics.ball.position))
        truth = untransform(self.simulation.pose(self.slot), vector(self.simulation.ball.position))
        return math.dist(believed, truth)


def bench_localization(
    trials: int, seed: int = 0, body_types: Sequence[int] = (0,), settings: Sequence[Setting] = ()
) -> Figure:
    """The main figure is the error of the position one second after being carried anywhere."""
    samples = defaultdict(list)
    bodies = [*body_types] * trials
    for index, body_type in enumerate(bodies):
        trial = Trial(seed * len(bodies) + index, body_type, settings)
        for part in (_after_a_carry, _with_ball_at_feet, _at_full_speed):
            for name, value in part(trial):
                samples[name].append(value)
    return figure(samples["carried"], "m", _PEER_MEDIAN) | {
        "at_full_speed": figure(samples["running"], "m"),
        "full_speed": figure(samples["speed"], "m/s"),
        "ball_at_feet": figure(samples["ball"], "m"),
        "in_95_percent_region": figure(samples["in_region"], "share"),
    }


def _after_a_carry(trial: Trial) -> Samples:
    trial.carry(trial.anywhere())
    trial.run(5.0)  # Time to look round, as before a kick-off.
    trial.carry(trial.anywhere())
    trial.run(1.0 - 2 * CYCLE)
    yield "carried", math.hypot(*trial.pose_error()[:2])
    yield "in_region", trial.is_in_region()


def _with_ball_at_feet(trial: Trial) -> Samples:
    trial.place_ball(trial.random.uniform(0.18, 0.25), trial.random.uniform(-0.1, 0.1))
    trial.run(4.0)  # The head first has to give up the old place and search.
    yield "ball", trial.ball_error()


def _at_full_speed(trial: Trial) -> Samples:
    """Towards the centre, with the ball beyond it, so as to stay on the field."""
    x, y, _ = trial.anywhere()
    trial.carry((x, y, math.atan2(-y, -x)))
    trial.place_ball(15.0, 1.0)
    trial.run(3.0, _FULL_SPEED)
    for _ in range(3):
        trial.run(0.7, _FULL_SPEED)
        yield "running", math.hypot(*trial.pose_error()[:2])
        yield "speed", math.hypot(*trial.simulation.robot(trial.slot).links[TORSO].velocity[:2])
        yield "in_region", trial.is_in_region()


def stand_move_stop(
    trials: int, seed: int, body_types: Sequence[int], settings: Sequence[Setting]
) -> dict[str, Floats]:
    """The Brainstormers' experiment. For each localizer, its error by trial and image."""
    bodies = list(enumerate([*body_types] * trials, seed * trials * len(body_types)))
    errors = {}
    for method in (each.name.lower() for each in reversed(Method)):
        chosen = [*settings, Setting("/**/localization", "pose.method", method)]
        errors[method] = np.array([_errors_on_the_way(Trial(*each, chosen)) for each in bodies])
    return errors


def _errors_on_the_way(trial: Trial) -> list[float]:
    trial.carry((-_WAY / 2, trial.random.uniform(-5, 5), 0.0))
    trial.place_ball(_WAY + 5, 0.0)
    trial.run(3.0)
    errors = []
    for image in range(round(_WHOLE_TIME / IMAGE_TIME)):
        is_there = trial.simulation.pose(trial.slot).position[0] > _WAY / 2
        stands = image * IMAGE_TIME < _STANDING_TIME or is_there
        trial.run(0.0, (0.0, 0.0, 0.0) if stands else _FULL_SPEED)
        errors.append(math.hypot(*trial.pose_error()[:2]))
    return errors


def plot_errors(path: Path, errors: dict[str, Floats]) -> None:
    from matplotlib.figure import Figure as Picture  # Here, so that only a plot needs it.

    picture = Picture(figsize=(7, 4), layout="constrained")
    axes = picture.subplots()
    for method, rows in errors.items():
        axes.plot(IMAGE_TIME * np.arange(rows.shape[1]), 100 * np.median(rows, 0), label=method)
    axes.set(title="Stand, move 15 m, stop", xlabel="time (s)", ylabel="median error (cm)")
    axes.legend()
    picture.savefig(path)
