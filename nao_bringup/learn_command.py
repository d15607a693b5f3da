"""The options of `nao learn`."""

import argparse
import math
import os
from pathlib import Path


def add_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("task", help="a task's name (a wrong one lists them), or a Python file with one @task")
    add("--type", type=int, default=0, dest="body_type", metavar="B", help="body type, 0 to 4")
    add("--output", type=Path, metavar="FILE", help="for --params (default: TASK_typeB.yaml)")
    add("--into", type=Path, metavar="FILE", help="also merge the result into this parameter file")
    add("--resume", action="store_true", help="go on with the run that has this output")
    add("--force", action="store_true", help="overwrite the files of an earlier run")
    add("--generations", type=int, metavar="N", help="stop after this generation")
    add("--minutes", type=float, default=math.inf, metavar="M", help="or after this time")
    add("--population", type=int, metavar="N", help="candidates per generation")
    add("--trials", type=int, metavar="N", help="trials per candidate")
    add("--spread", type=float, default=0.05, help="first step, as a share of each range (0.05)")
    add("--initial", action="store_true", help="start from the unlearned defaults")
    add("--like", type=int, metavar="B", help="start from the values of another body type")
    add("--paper", action="store_true", help="search only the walk's 14 parameters of the paper")
    add("--jobs", type=int, default=len(os.sched_getaffinity(0)), metavar="N", help="processes")
