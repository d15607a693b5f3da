"""Run by test_learn_ray.py in namespaces of its own: learn on two nodes, and kill one in mid-run.

Then it plays a tournament there, and steps the environments. It works in the current folder.
Every process ends with this one, the first of its PID namespace.
"""

import contextlib
import os
import signal
import socket
import subprocess
import sys
from pathlib import Path

from learner import SMALL, held_workers, start_learning, wait_until, write_holding_task

TOURNAMENT = [sys.executable, "-m", "nao_bringup", "tournament", "A", "B"]
TOURNAMENT += ["--players=2", "--seconds=20", "--rounds=1"]
DRILLS = """
import sys, numpy as np
from nao_lab.environments.gym import NaoVectorEnv
def play(**where):
    robots = NaoVectorEnv(5, "run", [0], **where)
    robots.reset(seed=1)
    seen = [robots.step(np.full(robots.action_space.shape, 0.1))[0] for _ in range(60)]
    robots.close()
    return np.array(seen)
assert np.array_equal(play(), play(jobs=2, ray=sys.argv[1]))
"""


def family_of(pid):
    threads = Path(f"/proc/{pid}/task").glob("*/children")
    children = [int(child) for thread in threads for child in thread.read_text().split()]
    return [pid, *(member for child in children for member in family_of(child))]


def main():
    assert [name for _, name in socket.if_nameindex()] == ["lo"]
    subprocess.run(["ip", "link", "set", "lo", "up"], check=True)
    # As in docs/learning.md, so that Ray tries no outside address.
    Path("ray_bootstrap_config.yaml").write_text("{}")
    os.environ.update(
        HOME=os.getcwd(),
        RAY_USAGE_STATS_ENABLED="0",
        RAY_USAGE_STATS_REPORT_URL="off",
        RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER="0",
    )
    from ray.cluster_utils import Cluster  # Ray reads those on import.

    token = [sys.executable, "-m", "ray.scripts.scripts", "get-auth-token", "--generate"]
    subprocess.run(token, check=True, capture_output=True)
    with contextlib.chdir("/"):  # The nodes do not see the task's file, so it has to travel.
        cluster = Cluster(shutdown_at_exit=False)
        _, second = [cluster.add_node(num_cpus=1, include_dashboard=False) for _ in range(2)]

    task, hold = write_holding_task(Path.cwd())
    words = (*SMALL, "--initial", "--output", "run.yaml", "--ray", cluster.address)
    learning = start_learning(task.name, *words)
    wait_until(lambda: len(held_workers(hold)) == 2, learning)
    doomed = [pid for _, each in second.live_processes() for pid in family_of(each.pid)]
    assert len(set(doomed) & set(held_workers(hold))) == 1
    for pid in doomed:
        os.kill(pid, signal.SIGKILL)
    hold.unlink()
    _, errors = learning.communicate(timeout=120)
    assert learning.returncode == 0, errors
    subprocess.run([*TOURNAMENT, "--output", "ray.jsonl", "--ray", cluster.address], check=True)
    subprocess.run([sys.executable, "-c", DRILLS, cluster.address], check=True)


if __name__ == "__main__":
    main()
