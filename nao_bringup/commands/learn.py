"""`nao learn`. The learner is imported only when it runs, so that `nao --help` is instant."""

import argparse
import contextlib
import json
import math
import sys
from pathlib import Path
from typing import Any

from nao_bringup import options
from nao_bringup.extras import require_extras
from nao_bringup.options import Option, between

_BODY_TYPE = options.TYPE.parse
_MINUTES, _SHARE = between(0, 1e6, float), between(1e-4, 1, float)


def _device(text: str) -> str:
    if text not in ("cpu", "cuda"):
        raise argparse.ArgumentTypeError(f"must be cpu or cuda, not {text!r}")
    return text


_OPTIONS = (
    Option("type", None, "the body type (default: 0; for run and dribble, all)", "B", _BODY_TYPE),
    Option("output", None, "the file for --params (default: named after TASK)", "FILE", Path),
    Option("into", None, "also merge the result into this parameter file", "FILE", Path),
    Option("resume", False, "go on with the run that has this output"),
    Option("force", False, "overwrite the files of an earlier run"),
    Option("generations", None, "stop after this generation", "N", between(0, 100_000)),
    Option("minutes", None, "or begin no generation after this time", "M", _MINUTES),
    Option("population", None, "candidates or robots in a generation", "N", between(4, 8192)),
    Option("trials", None, "trials for each candidate", "N", between(1, 1000)),
    Option("spread", None, "the first step, as a share of each range (default: 0.05)", "S", _SHARE),
    Option("initial", False, "start from the unlearned defaults"),
    Option("like", None, "start from the values of another body type", "B", _BODY_TYPE),
    Option("paper", False, "search only the 14 parameters of the paper's walk"),
    Option("only", [], "search only those of the task's parameters that match", "PATTERN"),
    Option("jobs", None, "processes (default: one for each core)", "N", between(1, 1024)),
    Option("ray", None, "play the trials on this Ray cluster instead", "HOST:PORT"),
    Option("device", None, "for run and dribble: cuda trains on a GPU", "cpu|cuda", _device),
    Option("model", None, "for a planner: a model from `nao learn model`", "FILE", Path),
    Option("q-learning", False, "for keepaway: in place of Sarsa"),
    Option("learners", None, "for keepaway: the others are hand-coded", "N", between(1, 6)),
    Option("full-vision", False, "for keepaway: players are told the truth"),
    *(options.SEED, options.PARAMS, options.SET, options.JSON),
)
_SUMMARY = """\
Score {mean:.3f} ± {stderr:.3f} after {generations} generations, from {baseline:.3f} at the start.
Use it with --params {output}. The learning curve is {plot}."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("task", help="a name (a wrong one lists them), or a .py file with a @task")
    options.add_options(parser, *_OPTIONS)


def run_learn(arguments: argparse.Namespace) -> None:
    is_policy = arguments.task in ("run", "dribble")
    require_extras("rl" if is_policy else "learn", arguments.ray)

    from nao_bringup.settings import checked_settings
    from nao_lab.learning.catalogue import OTHER_TASKS, find_learner
    from nao_lab.learning.options import Options
    from nao_lab.practice import NUMBER, TEAM
    from nao_model.lineup import member

    learn, suffix = find_learner(arguments.task)
    for_all_bodies = arguments.task in OTHER_TASKS and arguments.type is None
    body = "" if for_all_bodies else f"_type{arguments.type or 0}"
    named_alike = ["task", "generations", "population", "trials", "spread", "seed", "initial"]
    named_alike += ["like", "paper", "into", "resume", "force", "ray", "device"]
    named_alike += ["model", "q_learning", "learners", "full_vision"]
    chosen = Options(
        output=arguments.output or Path(f"{Path(arguments.task).stem}{body}{suffix}"),
        body_type=arguments.type,
        minutes=math.inf if arguments.minutes is None else arguments.minutes,
        jobs=options.job_count(arguments.jobs),
        only=tuple(arguments.only),
        settings=checked_settings(arguments, [member(TEAM, NUMBER)]),
        **{name: getattr(arguments, name) for name in named_alike},
    )
    with contextlib.redirect_stdout(sys.stderr):  # What a user's task prints is not the result.
        summary = learn(chosen)
    print(json.dumps(summary) if arguments.json else _in_words(summary))


def _in_words(summary: dict[str, Any]) -> str:
    if "rows" in summary:
        from nao_bringup.benchmarks.run import as_table

        return f"{as_table(summary)}\nThe result is in {summary['output']}."
    return _SUMMARY.format_map(summary)
