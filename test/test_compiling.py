"""Compiling with a helper process, and the progress that is shown."""

import os
import re
import subprocess
import sys

# The first job ends only once the helper has been through the last, if there is a helper.
PROGRAM = """
import os, pathlib, sys, time
from nao_lab.compiling import compile_all
from nao_model.geometry import clamp, wrap

parent, sign = os.getpid(), pathlib.Path(sys.argv[1])

def first():
    wrap(4.0)
    while wrap.stats.cache_misses and not sign.exists():
        time.sleep(0.05)

def last():
    clamp(2.0, 0.0, 1.0)
    if os.getpid() != parent:
        sign.touch()
        time.sleep(600)

compile_all([first, last])
print(len(clamp.stats.cache_hits), repr(open(f"/proc/self/task/{parent}/children").read()))
"""


def test_a_helper_compiles_the_last_job_but_only_while_the_cache_is_empty(tmp_path):
    def run(sign):
        environment = os.environ | {"NAO_CACHE_DIR": str(tmp_path / "cache")}
        command = [sys.executable, "-c", PROGRAM, tmp_path / sign]
        return subprocess.run(command, env=environment, capture_output=True, text=True, timeout=300)

    cold, warm = run("cold"), run("warm")
    assert cold.stdout == warm.stdout == "1 ''\n"  # It came from the cache, and no child is left.
    assert re.fullmatch(r"Compiling nao_model .*\n", cold.stderr)
    assert (tmp_path / "cold").exists()
    assert warm.stderr == ""
    assert not (tmp_path / "warm").exists()
