"""One run of `nao learn` with CMA-ES, from its options to its files."""

import itertools
import math
import re
import time
from contextlib import AbstractContextManager
from typing import Any, NamedTuple

import numpy as np
from rich.console import Console
from rich.progress import Progress

from nao_lab.compiling import showing_progress
from nao_lab.learning.catalogue import find_task
from nao_lab.learning.cluster import ray_scorer
from nao_lab.learning.journal import Journal
from nao_lab.learning.options import FOR_LONG_RUNS, Options, checked_paths, refuse_options_but
from nao_lab.learning.results import plot_curve, write_parameters
from nao_lab.learning.search import Search
from nao_lab.learning.space import narrowed
from nao_lab.learning.task import Task
from nao_lab.learning.trials import Problem, Scorer, Trainer, local_scorer
from nao_lab.learning.walk_tasks import PAPER_PARAMETERS
from nao_lab.player import NODE_PARAMETERS, Player
from nao_lab.practice import Practice
from nao_lab.run_file import settings_for_setup
from nao_model.errors import UserError
from nao_model.records import Floats

SPREAD = 0.05
FINAL_TRIALS = 25  # times the task's trials, for each finalist
# First numbers of the trials' seeds. Benchmarks use plain integers, so they share none.
SEARCH, FINAL = 1, 2


class _Effort(NamedTuple):
    """The user's choices, with the task's own where the user has made none."""

    population: int
    trials: int
    spread: float
    generations: int


def learn(options: Options) -> dict[str, Any]:
    """Search, write the best parameters, and return a summary."""
    refuse_options_but(options, *FOR_LONG_RUNS, "trials", "spread", "like", "paper", "only")
    journal_path, plot_path = checked_paths(options, ".jsonl", ".png", can_resume=True)
    problem = Problem(options.task, options.body_type or 0, _searches(options), options.settings)
    trainer = Trainer(problem)
    effort = _effort(options, trainer.task)
    start = trainer.space.point_of(_starting_player(options))
    console = Console(stderr=True)
    with showing_progress():
        trainer.play(start, [(FINAL, options.seed, 0)])

    with _scorer(trainer, options, effort.population) as scorer:
        # Only now, so that a run that cannot start leaves nothing in the way of the next try.
        setup = _setup(problem, effort, options.seed)
        journal = Journal(journal_path, setup, start.tolist(), options.resume)
        search = Search(np.array(journal.start), effort.spread, effort.population, options.seed)
        for scores in journal.scores:
            search.learn(search.propose(), scores)
        pace = _search(search, scorer, journal, options, effort, console)
        final_trials = FINAL_TRIALS * effort.trials
        with console.status("Choosing the best on fresh trials"):
            best, summary = _choose(search.finalists(), scorer, options.seed, final_trials)

    _write_best(trainer, best, options)
    plot_curve(plot_path, f"{options.task}, body type {problem.body_type}", journal.scores)
    return summary | {
        "generations": search.generation,
        "simulated_seconds_per_second": pace,
        "output": str(options.output),
        "plot": str(plot_path),
    }


def _effort(options: Options, task: Task) -> _Effort:
    return _Effort(
        population=options.population or task.population,
        trials=options.trials or task.trials,
        spread=options.spread or SPREAD,
        generations=task.generations if options.generations is None else options.generations,
    )


def _setup(problem: Problem, effort: _Effort, seed: int) -> dict[str, Any]:
    """What must stay the same for a run to resume."""
    return {
        "task": problem.task_name,
        "type": problem.body_type,
        "parameters": problem.searches,
        "population": effort.population,
        "trials": effort.trials,
        "spread": effort.spread,
        "seed": seed,
        "settings": settings_for_setup(problem.settings),
    }


def _write_best(trainer: Trainer, best: Floats, options: Options) -> None:
    """The output chooses the engine that its values are for. A merge keeps the user's engine."""
    body_type = trainer.problem.body_type
    values = trainer.space.named_values(best) | trainer.measure(best)
    engine = {"walk.engine": "pendulum"} if trainer.needs_pendulum else {}
    write_parameters(options.output, values | engine, body_type, merge=False)
    if options.into:
        write_parameters(options.into, values, body_type, merge=True)


def _scorer(trainer: Trainer, options: Options, population: int) -> AbstractContextManager[Scorer]:
    if options.ray is not None:
        return ray_scorer(trainer, options.ray)
    return local_scorer(trainer, min(options.jobs, population))


def _searches(options: Options) -> tuple[str, ...]:
    searches = find_task(options.task).searches
    if options.paper:
        if not re.fullmatch(r"walk\.\w+\.\*", searches[0]):
            raise UserError(f"--paper is for the walk's tasks, not for {options.task}")
        searches = tuple(searches[0].replace("*", name) for name in PAPER_PARAMETERS)
    return narrowed(searches, options.only) if options.only else searches


def _starting_player(options: Options) -> Player:
    body_type = (options.body_type or 0) if options.like is None else options.like
    player = Practice(body_type, options.settings).trainee
    if options.initial:
        for node, kind in NODE_PARAMETERS.items():
            getattr(player, node).parameters = kind.defaults()
    return player


def _search(
    search: Search,
    scorer: Scorer,
    journal: Journal,
    options: Options,
    effort: _Effort,
    console: Console,
) -> float:
    """Run generations until the last, or until time is up. Returns simulated seconds a second."""
    began, simulated, last = time.monotonic(), 0.0, effort.generations
    with Progress(console=console) as progress:
        bar = progress.add_task(options.task, total=last, completed=search.generation)
        while search.generation < last and time.monotonic() - began < 60 * options.minutes:
            points = search.propose()
            # All candidates meet the same trials, so luck does not decide between them.
            seeds = [(SEARCH, options.seed, search.generation, k) for k in range(effort.trials)]
            outcomes = scorer(points, seeds)
            scores = [outcome.score for outcome in outcomes]
            journal.add(scores)
            search.learn(points, scores)
            simulated += sum(outcome.seconds for outcome in outcomes)
            median = np.median(list(itertools.chain(*journal.scores[-5:])))
            by_time = last * (time.monotonic() - began) / (60 * options.minutes)
            done = max(search.generation, by_time)
            progress.update(bar, completed=done, description=f"{options.task}: score {median:.2f}")
    return simulated / (time.monotonic() - began)


def _choose(
    finalists: list[Floats], scorer: Scorer, seed: int, trials: int
) -> tuple[Floats, dict[str, Any]]:
    """The finalist that does best on fresh trials. The last one is where the search began."""
    by_trial = [scorer(finalists, [(FINAL, seed, k)]) for k in range(trials)]
    scores = np.array([[outcome.score for outcome in row] for row in by_trial]).T
    best = int(scores.mean(axis=1).argmax())
    stderr = scores[best].std(ddof=1) / math.sqrt(trials)
    summary = {"mean": scores[best].mean(), "stderr": stderr, "trials": trials}
    return finalists[best], summary | {"baseline": scores[-1].mean()}
