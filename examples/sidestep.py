"""A task of your own, for `nao learn examples/sidestep.py`: step aside quickly."""

import numpy as np

from nao_lab.learning.task import task
from nao_lab.practice import Practice
from nao_model.orders import Task as Order
from nao_model.topics import Skill


@task(
    "walk.go_to_target.limits.sideways",
    "walk.go_to_target.limits.response",
    "walk.go_to_target.step.time",
    without=("behavior", "kick", "vision"),
    population=12,
    generations=30,
)
def sidestep(practice: Practice, random: np.random.Generator) -> float:
    """The metres covered in two seconds from rest, less one for a fall."""
    side = float(random.choice([-1, 1]))
    practice.start(int(random.integers(2**31)), place=(0.0, 0.0, 0.0))
    for _ in range(10):
        practice.order(Order.VELOCITY, 0.0, side * 1.5, 0.0)  # It lasts half a second.
        practice.run(cycles=10)
    fell = practice.skill() != Skill.WALK
    return side * practice.torso().position[1] - fell
