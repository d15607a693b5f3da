"""The tasks that `nao learn` knows by name."""

from pathlib import Path

from nao_lab.learning import kick_tasks, motion_tasks, walk_tasks
from nao_lab.learning.task import Task, task_in_file
from nao_model.errors import UserError

TASKS = {
    name: value
    for module in (walk_tasks, kick_tasks, motion_tasks)
    for name, value in vars(module).items()
    if isinstance(value, Task)
}


def find_task(name: str) -> Task:
    """One of ours, or the one in a user's Python file."""
    if name.endswith(".py"):
        return task_in_file(Path(name))
    if name not in TASKS:
        names = ", ".join(
            [*TASKS, "run", "dribble", "model", "keepaway", "decpomdp", "shot", "odometry"]
        )
        raise UserError(f"there is no task {name!r}: choose {names}, or a Python file")
    return TASKS[name]
