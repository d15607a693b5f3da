"""One run of `nao learn run` or `nao learn dribble`, from its options to its files."""

import contextlib
import math
import time
from typing import Any, NamedTuple

import numpy as np
from rich.console import Console
from rich.progress import Progress

from nao_lab.benchmarks.skills import Bench, bench_dribble, bench_sprint
from nao_lab.environments.gym import NaoVectorEnv
from nao_lab.figures import Figure
from nao_lab.learning.curricula import DRIBBLE, LATE_START, RUN, stage_at
from nao_lab.learning.options import FOR_LONG_RUNS, Options, checked_paths, refuse_options_but
from nao_lab.learning.ppo import ROLLOUT, Generation, Learner
from nao_lab.learning.results import plot_progress, write_result
from nao_lab.practice import Practice, practice_rig
from nao_lab.rig import with_settings
from nao_lab.run_file import append_line, begin_run, naming_damage, resume_run, settings_for_setup
from nao_model.bodies import BODY_TYPES
from nao_model.config import Setting
from nao_walk.core import policy_file
from nao_walk.policy import load_policy, read_policy, write_policy

POPULATION, GENERATIONS = 256, 5000
REPORT_EVERY = 100  # generations
FINAL_TRIALS = 10  # for each body type
MEASURING_SEED = 2**40  # No benchmark is likely to use it.
CURRICULA = {"run": RUN, "dribble": DRIBBLE}


class Report(NamedTuple):
    """A line of the journal."""

    generation: int
    steps: int
    minutes: float
    speed: float  # m/s, without the exploration's noise
    reward: float
    falls: float
    noise: float


def learn_policy(options: Options) -> dict[str, Any]:
    """Train, write the policy and a parameter file that chooses it, and return a summary."""
    training, console = _Training(options), Console(stderr=True)
    with contextlib.closing(training.new_environments()) as environments:
        learner = training.begin(environments)
        pace = training.improve(learner, environments, console)
    policy = f"walk.learned.{options.task}_policy"
    write_result(options, {"walk.engine": "learned", policy: training.policy_path})
    result, reports = training.measure(FINAL_TRIALS, MEASURING_SEED), training.reports
    summary = {name: result[name] for name in ("mean", "stderr", "trials")}
    summary |= {"baseline": reports[0].speed, "generations": reports[-1].generation}
    files = {"output": str(options.output), "plot": str(training.plot_path)}
    return summary | {"steps_per_second": pace} | files


class _Training:
    def __init__(self, options: Options) -> None:
        refuse_options_but(options, *FOR_LONG_RUNS, "device")
        self.options, self.reports = options, list[Report]()
        paths = checked_paths(options, ".npz", ".jsonl", ".png", can_resume=True)
        self.policy_path, self.journal_path, self.plot_path = paths
        self.population = options.population or POPULATION
        self.body_types = range(BODY_TYPES) if options.body_type is None else [options.body_type]
        self.setup = {
            "task": options.task,
            "type": options.body_type,
            "initial": options.initial,
            "population": self.population,
            "seed": options.seed,
            "settings": settings_for_setup(options.settings),
        }
        if options.resume:
            self._read_journal()

    def new_environments(self) -> NaoVectorEnv:
        options = self.options
        drill = options.task, self.body_types, options.settings
        return NaoVectorEnv(self.population, *drill, options.jobs, options.ray)

    def begin(self, environments: NaoVectorEnv) -> Learner:
        options, done = self.options, self.reports[-1].generation if self.reports else 0
        seed = int(np.random.default_rng([options.seed, done]).integers(2**31))
        learner = Learner(environments, seed, options.device or "cpu", options.jobs)
        if self.reports:
            learner.load(self.policy_path, read_policy(self.policy_path))
            return learner
        if not (options.initial and options.task == "run"):
            parameters = Practice(self.body_types[0], options.settings).trainee.walk.parameters
            path = policy_file(parameters, "run" if options.initial else options.task)
            learner.load(path, read_policy(path))
            learner.explore_afresh(forget_ball=options.initial)
        begin_run(self.journal_path, self.setup)
        self._report(learner, 0, 0.0, [Generation(0.0, 0.0, 0.0)])
        return learner

    def improve(self, learner: Learner, environments: NaoVectorEnv, console: Console) -> float:
        """Run generations until the last, or until time is up. Returns the steps a second."""
        options, first = self.options, self.reports[-1]
        last = options.generations
        if last is None:
            last = GENERATIONS if options.minutes == math.inf else 10**9
        began, generation, recent = time.monotonic(), first.generation, list[Generation]()
        with Progress(console=console) as display:
            bar = display.add_task(options.task, total=1.0)
            while True:
                minutes = first.minutes + (time.monotonic() - began) / 60
                is_over = generation >= last or minutes >= options.minutes
                if recent and (is_over or generation % REPORT_EVERY == 0):
                    self._report(learner, generation, minutes, recent)
                    recent = []
                if is_over:
                    break
                progress = max(generation / last, minutes / options.minutes)
                text = f"{options.task}: {self.reports[-1].speed:.2f} m/s"
                display.update(bar, completed=progress, description=text)
                recent.append(self._generation(learner, environments, progress))
                generation += 1
        plot_progress(self.plot_path, options.task, [each._asdict() for each in self.reports])
        return (self.reports[-1].steps - first.steps) / (time.monotonic() - began)

    def measure(self, trials: int, seed: int) -> Figure:
        """The benchmark's speed, with the policy as its file has it."""
        name = f"learned.{self.options.task}_policy"
        chosen = [
            Setting("/**/walk", "engine", "learned"),
            Setting("/**/walk", name, str(self.policy_path)),
        ]
        open_rig = with_settings(practice_rig, [*self.options.settings, *chosen])
        bench = Bench(open_rig, self.body_types, trials, seed)
        return bench_sprint(bench) if self.options.task == "run" else bench_dribble(bench)

    def _generation(
        self, learner: Learner, environments: NaoVectorEnv, progress: float
    ) -> Generation:
        start = 0.0 if self.options.initial else LATE_START
        stage = stage_at(CURRICULA[self.options.task], start + (1 - start) * progress)
        environments.teach(
            speed_share=stage.speed_share,
            flat_out_share=stage.flat_out_share,
            forward_share=stage.forward_share,
            shove=stage.shove,
            fall_cost=stage.fall_cost,
        )
        return learner.improve(stage.discount, stage.change, stage.most_noise)

    def _report(
        self, learner: Learner, generation: int, minutes: float, recent: list[Generation]
    ) -> None:
        write_policy(self.policy_path, learner.arrays())
        speed = self.measure(1, MEASURING_SEED + 1 + generation)["mean"]
        steps = generation * self.population * ROLLOUT
        self.reports.append(Report(generation, steps, minutes, speed, *np.mean(recent, 0).tolist()))
        append_line(self.journal_path, self.reports[-1]._asdict())

    def _read_journal(self) -> None:
        lines = resume_run(self.journal_path, self.setup)
        with naming_damage(self.journal_path):
            self.reports = [Report(**line) for line in lines[1:]]
        if self.reports:
            load_policy(self.policy_path)  # Refuse a damaged one before minutes of compiling.
