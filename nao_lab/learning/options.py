"""What `nao learn` was asked for, and the files that it will write."""

import math
from dataclasses import dataclass, fields
from pathlib import Path

from nao_lab.outputs import check_outputs
from nao_lab.ray_cluster import check_cluster
from nao_model.config import Setting, read_settings
from nao_model.errors import UserError

_FOR_ALL_TASKS = ("task", "output", "seed", "jobs", "settings", "force")
FOR_LONG_RUNS = (
    "body_type",
    "generations",
    "minutes",
    "population",
    "initial",
    "into",
    "resume",
    "ray",
)


@dataclass(frozen=True)
class Options:
    """See `nao learn --help`. None leaves the choice to the task."""

    task: str
    output: Path
    body_type: int | None = None
    generations: int | None = None
    minutes: float = math.inf
    population: int | None = None
    trials: int | None = None
    spread: float | None = None
    seed: int = 0
    jobs: int = 1
    initial: bool = False
    like: int | None = None
    paper: bool = False
    only: tuple[str, ...] = ()
    settings: tuple[Setting, ...] = ()
    into: Path | None = None
    resume: bool = False
    force: bool = False
    ray: str | None = None
    device: str | None = None
    model: Path | None = None
    q_learning: bool = False
    learners: int | None = None
    full_vision: bool = False


def refuse_options_but(options: Options, *own: str) -> None:
    """Refuse any option that is neither for all tasks nor one of this task's `own`."""
    for each in fields(Options):
        is_known = each.name in (*_FOR_ALL_TASKS, *own)
        if not is_known and getattr(options, each.name) != each.default:
            flag = each.name.removeprefix("body_").replace("_", "-")
            raise UserError(f"--{flag} is not for the task {options.task}")


def checked_paths(options: Options, *suffixes: str, can_resume: bool = False) -> list[Path]:
    """The files beside the output. Refuses now what would otherwise fail after a long run."""
    if options.output.suffix not in (".yaml", ".yml"):
        raise UserError(f"the output must be a .yaml file, not {options.output}")
    paths = [options.output.with_suffix(each) for each in suffixes]
    written = [options.output, *paths]
    check_outputs(written, options.resume or options.force, can_resume)
    if options.into:
        _check_into(options.into, written)
    if options.ray is not None:
        check_cluster(options.ray)
    return paths


def _check_into(into: Path, written: list[Path]) -> None:
    check_outputs([into], may_exist=True)
    if into.resolve() in (each.resolve() for each in written):
        raise UserError(f"--into needs a file of its own, as {into} is written afresh")
    if into.exists():
        read_settings([into])  # The merge will have to read it.
