"""Playing by a policy graph from DecRSPI. A player needs no word from the others to follow it."""

from pathlib import Path
from typing import NamedTuple

import numpy as np

from nao_behavior.mind import Behavior
from nao_behavior.planners.macros import Macro, Observation, carry_out, observe
from nao_behavior.planners.rules import ruled_macro
from nao_model.array_files import checked_array, read_arrays
from nao_model.compiled import compiled
from nao_model.errors import UserError
from nao_model.field import IMAGE_TIME
from nao_model.records import Ints

AGENTS, HORIZON, NODES = 3, 6, 3
STEP_IMAGES = 40
# An action says what to do for one step: with the ball, and while another is the fastest to it.
WITH_BALL = ("rules", "shoot", "pass", "dribble")
WITHOUT_BALL = ("formation", "get_open", "intercept")
ACTIONS = tuple(f"{one}+{other}" for other in WITHOUT_BALL for one in WITH_BALL)
OBSERVATIONS = ("none", "fastest", "has_ball", "can_shoot", "should_pass", "shoot_or_pass")
LAYOUT = {"actions": ACTIONS, "observations": OBSERVATIONS}
_MACROS = (Macro.DEFAULT.value, Macro.SHOOT.value, Macro.PASS.value, Macro.DRIBBLE.value)
_OTHER_MACROS = (Macro.FORMATION.value, Macro.GET_OPEN.value, Macro.INTERCEPT.value)


class Graphs(NamedTuple):
    """By agent, step and node. Everyone begins at node 0."""

    actions: Ints
    successors: Ints  # and by observation: a node of the next step


def load_graphs(path: Path) -> Graphs:
    arrays, shape = read_arrays(path, LAYOUT), (AGENTS, HORIZON, NODES)
    actions = checked_array(path, arrays, "choices", shape)
    successors = checked_array(path, arrays, "successors", (*shape, len(OBSERVATIONS)))
    if not (
        np.isin(actions, range(len(ACTIONS))).all() and np.isin(successors, range(NODES)).all()
    ):
        raise UserError(f"{path} names an action or a node that there is not")
    return Graphs(actions.astype(int), successors.astype(int))


class GraphPlanner:
    """In a match, the shirt number picks the agent, and after its last step a graph starts over."""

    def __init__(self, graphs: Graphs) -> None:
        self._graphs, self._step, self._node, self._seen = graphs, 0, 0, 0

    def __call__(self, behavior: Behavior) -> None:
        now, (actions, successors) = behavior.situation, self._graphs
        agent, step = now.number % AGENTS, round(now.clock / IMAGE_TIME) // STEP_IMAGES % HORIZON
        if step != self._step:
            goes_on = step == self._step + 1
            self._node = successors[agent, self._step, self._node, self._seen] if goes_on else 0
        self._step, self._seen = step, follow_action(behavior, actions[agent, step, self._node])


@compiled
def follow_action(behavior: Behavior, action: int) -> int:
    """Plan for this image. Returns the index of the observation."""
    seen, (without_ball, with_ball) = observe(behavior), divmod(action, len(_MACROS))
    macro = ruled_macro(seen)
    if seen.has_ball and with_ball > 0:
        macro = _MACROS[with_ball]
    elif not seen.fastest_to_ball:
        macro = _OTHER_MACROS[without_ball]
    carry_out(behavior, macro, max(seen.best_pass, 1))
    return _index_of(seen)


@compiled
def _index_of(seen: Observation) -> int:
    """Of the sixteen combinations, only six can occur."""
    return int(seen.fastest_to_ball) + int(seen.has_ball) + seen.can_shoot + 2 * seen.should_pass
