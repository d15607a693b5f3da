"""What the tests of `nao learn` share: the command as a process, and watching its run."""

import os
import subprocess
import sys
import time
from pathlib import Path

import pytest

pytest.importorskip("cma", reason="rosdep has no key for cma, so install it with pip")

ROOT = Path(__file__).parent.parent
EXAMPLE = ROOT / "examples" / "sidestep.py"
SMALL = ("--population", "4", "--trials", "1", "--generations", "6")

# While the file `hold` exists, this stops every worker in the third generation of run.yaml.
_HOLDING = """
    hold = Path({hold!r})
    journal = hold.with_name("run.jsonl")
    while hold.exists() and journal.exists() and len(journal.read_text().splitlines()) == 3:
        hold.with_suffix(f".{{os.getpid()}}").touch()
        time.sleep(0.05)
"""


def write_holding_task(folder):
    """The example, with `_HOLDING`. Returns its file, and `hold`."""
    task, hold = folder / "holding.py", folder / "hold"
    head, body = EXAMPLE.read_text().split("\n    side = ")
    holding = _HOLDING.format(hold=str(hold))
    task.write_text(f"import os, time\nfrom pathlib import Path\n{head}{holding}    side = {body}")
    hold.touch()
    return task, hold


def held_workers(hold):
    return [int(file.suffix[1:]) for file in hold.parent.glob("hold.*")]


def start_learning(*words, **options):
    return subprocess.Popen(
        [sys.executable, "-m", "nao_bringup", "learn", *map(str, words)],
        env=os.environ | {"PYTHONPATH": str(ROOT)},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        **options,
    )


def wait_until(happened, process=None):
    give_up_at = time.monotonic() + 90
    while not happened():
        assert process is None or process.poll() is None, process.communicate()
        assert time.monotonic() < give_up_at
        time.sleep(0.05)


def results(output):
    """The learned values, and the score of every candidate."""
    return output.read_text(), output.with_suffix(".jsonl").read_text().splitlines()[1:]
