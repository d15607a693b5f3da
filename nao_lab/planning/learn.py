"""`nao learn model|keepaway|decpomdp|shot`. Each takes minutes, so none has a checkpoint."""

import functools
import itertools
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import numpy as np
from rich.console import Console
from rich.progress import track

from nao_behavior.planners import policy_graph, shot
from nao_behavior.planners.keepers import layout_of
from nao_behavior.planners.parameters import KeepawayParameters
from nao_lab.figures import figure
from nao_lab.learning.options import Options, checked_paths, refuse_options_but
from nao_lab.learning.results import plot_curve, write_result
from nao_lab.outputs import check_outputs
from nao_lab.planning.attacks import SHOT, THREE_ON_THREE
from nao_lab.planning.dec_problems import DecAttack
from nao_lab.planning.decrspi import DecRspi
from nao_lab.planning.keepaway import Turns, keepaway_teams, rules_in
from nao_lab.planning.model import pitch as model
from nao_lab.planning.model.fitting import Comparison, fit_model
from nao_lab.planning.model.pitch import ModelPitch, load_model
from nao_lab.planning.pitch import PhysicsPitch, Pitch
from nao_lab.planning.sarsa import learn_to_keep, tune_thresholds
from nao_lab.planning.shot_learning import Explorer, Shot, improved
from nao_model.array_files import Layout, write_arrays
from nao_model.blending import numbers_of
from nao_model.errors import UserError

CAUTION = 0.0  # standard errors, for DecRSPI. With more, it only matches the rule list.
SHOT_MEMORY = 4  # generations whose episodes are used again


class Result(NamedTuple):
    layout: Layout
    arrays: dict[str, Any]
    values: dict[str, Any]  # the planner's parameters that go with them
    curve: Sequence[Sequence[float]]  # the scores of each generation
    unit: str


def learn_planner(options: Options) -> dict[str, Any]:
    learn, own_options = {
        "keepaway": (_keepaway, ("generations", "q_learning", "learners", "full_vision")),
        "decpomdp": (_decpomdp, ()),
        "shot": (_shot, ("generations",)),
    }[options.task]
    refuse_options_but(options, "trials", "into", "model", *own_options)
    if options.generations == 0:
        raise UserError(f"the task {options.task} needs --generations 1 or more")
    file, plot = checked_paths(options, ".npz", ".png")
    result = learn(options, np.random.default_rng([1, options.seed]))
    write_arrays(file, result.layout, result.arrays)
    values = result.values | {"file": file}
    write_result(options, {f"behavior.planner.{name}": value for name, value in values.items()})
    plot_curve(plot, options.task, result.curve)
    summary = figure(result.curve[-1], result.unit, float(np.mean(result.curve[0])))
    summary |= {"generations": len(result.curve)}
    return summary | {"output": str(options.output), "plot": str(plot)}


def learn_model(options: Options) -> dict[str, Any]:
    """The summary has the error in duels, on fresh trials, beside the simulator's own."""
    refuse_options_but(options, "generations", "trials")
    if options.output.suffix != ".npz":
        raise UserError(f"the output must be a .npz file, not {options.output}")
    check_outputs([options.output], options.force)
    random, trials = np.random.default_rng([1, options.seed]), options.trials or 50
    generations = _shown(range(30 if options.generations is None else options.generations), options)
    fitted = fit_model(Comparison(trials, random, options.settings), generations, options.seed)
    write_arrays(options.output, model.LAYOUT, {"values": numbers_of(fitted)})
    rows = Comparison(trials, random, options.settings).errors(load_model(options.output))
    return rows["duel"] | {"rows": rows, "output": str(options.output)}


def _keepaway(options: Options, random: np.random.Generator) -> Result:
    """Sarsa has no generations: here, one is `--trials` episodes, and a point on the curve."""
    teams = keepaway_teams(options.settings, "hold", options.full_vision)
    rules = rules_in(options.settings)
    rough, exact = Turns(ModelPitch(teams, load_model(options.model))), Turns(PhysicsPitch(teams))
    size, learners = options.trials or 200, options.learners or len(teams.blue)
    progress = _shown(np.linspace(0, 1, size * (options.generations or 12)).tolist(), options)
    weights, lengths = learn_to_keep(rough, exact, progress, learners, options.q_learning, random)
    arrays = {
        "weights": weights.astype(np.float32),
        "learned": (np.arange(len(teams.blue)) < learners).astype(int),
        "tuned": tune_thresholds(rough, size // 3 + 1, options.seed),
    }
    names = "variables", "side", "keepers", "takers"
    values = {f"keepaway.{each}": KeepawayParameters.value(rules, each) for each in names}
    curve = np.reshape(lengths, (-1, size)).tolist()
    return Result(layout_of(rules), arrays, values, curve, "s")


def _decpomdp(options: Options, random: np.random.Generator) -> Result:
    teams = THREE_ON_THREE.teams(options.settings, "none")
    problem, trials = DecAttack(ModelPitch(teams, load_model(options.model))), options.trials or 50
    planner = DecRspi(problem, policy_graph.NODES, trials, CAUTION, random)
    seeds = random.integers(2**60, size=5 * trials).tolist()

    def goals() -> list[float]:
        return [planner.rollout(problem.start(n), 0, [0] * problem.agents, n) for n in seeds]

    before, graphs = goals(), planner.plan(functools.partial(_shown, options=options))
    arrays, curve = {"choices": graphs.actions, "successors": graphs.successors}, [before, goals()]
    return Result(policy_graph.LAYOUT, arrays, {"name": "decrspi"}, curve, "goals")


def _shot(options: Options, random: np.random.Generator) -> Result:
    """The last third is played in the physics simulator, so that the chances hold there."""
    teams, count = SHOT.teams(options.settings, "none"), options.generations or 15
    rough, exact = ModelPitch(teams, load_model(options.model)), PhysicsPitch(teams)
    weights, curve = np.zeros(len(shot.FORCES) * len(shot.FEATURES)), []
    played: dict[Pitch, list[list[Shot]]] = {rough: [], exact: []}
    for generation in _shown(range(count), options):
        pitch = rough if generation < 2 * count // 3 else exact
        explorer = Explorer(weights, 0.1 + 0.9 * 0.6**generation, random)
        played[pitch].append([explorer.play(pitch, random) for _ in range(options.trials or 400)])
        for _ in range(3):
            weights = improved(weights, [*itertools.chain(*played[pitch][-SHOT_MEMORY:])])
        curve.append([float(each.scored) for each in played[pitch][-1]])
    arrays = {"weights": weights.reshape(len(shot.FORCES), -1)}
    return Result(shot.LAYOUT, arrays, {"name": "shot"}, curve, "goals")


def _shown[Item](items: Sequence[Item], options: Options) -> Iterable[Item]:
    return track(items, options.task, console=Console(stderr=True))
