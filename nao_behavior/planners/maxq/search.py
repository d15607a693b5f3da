"""The depth-first search through plays. It has a stack of its own: numba cannot cache recursion."""

import math
from collections.abc import Sequence

from nao_behavior.decision import Decision, Reason
from nao_behavior.parameters import BehaviorParameters
from nao_behavior.plane import bearing
from nao_behavior.planners.maxq.plays import Level, list_plays
from nao_behavior.planners.maxq.subtasks import discount, imagine_success, promise
from nao_behavior.planners.maxq.tree import MOST_ENTRIES, NO_ENTRY, Choice, Entry, Task, Tree
from nao_behavior.planners.parameters import MaxqParameters
from nao_behavior.situation import NOBODY, ball_now
from nao_behavior.walking import Walker
from nao_model.compiled import compiled
from nao_model.geometry import wrap
from nao_model.records import Record, array

_MOST_LEVELS = 3
_ROOM_FOR_A_LEVEL = 64  # entries of the tree
_SAME_WAY = 0.2  # rad


class Search(Record):
    tree: Tree
    levels: Sequence[Level] = array(_MOST_LEVELS, of=Level)
    walker: Walker
    last: Decision  # the plan before this one


@compiled
def best_play(search: Search, parameters: BehaviorParameters, parent: int) -> Choice:
    """From the state in the first level. Beyond the depth or the budget, heuristics take over."""
    settings, tree, depth = parameters.planner.maxq, search.tree, 0
    _open(search.levels[0], tree, parameters, parent, True)
    while depth > 0 or search.levels[0].done < search.levels[0].count:
        level = search.levels[depth]
        if level.done == level.count:
            depth -= 1
            _settle(search, settings, depth, _value_of(level, tree, settings))
            continue
        play = level.plays[level.done]
        end = tree.entries[play.entry].x, tree.entries[play.entry].y
        may_go_on = tree.work < settings.budget and tree.count < MOST_ENTRIES - _ROOM_FOR_A_LEVEL
        if play.holder == NOBODY:
            _settle(search, settings, depth, 1.0)
        elif depth + 1 < settings.depth and may_go_on:
            depth += 1
            then = search.levels[depth]
            then.now, then.lined_up_for = level.now, 0.0
            imagine_success(then.now, play.holder, end, play.time)
            _open(then, tree, parameters, play.entry, False)
        else:
            _settle(search, settings, depth, promise(settings, end))
    if search.levels[0].best == NO_ENTRY:
        return Choice(-math.inf, Task.DRIBBLE.value, (0.0, 0.0))
    best = tree.entries[search.levels[0].best]
    return Choice(best.value, best.task, (best.x, best.y))


@compiled
def _open(
    level: Level, tree: Tree, parameters: BehaviorParameters, parent: int, in_detail: bool
) -> None:
    level.parent, level.best = parent, NO_ENTRY
    list_plays(level, tree, parameters, in_detail)


@compiled
def _value_of(level: Level, tree: Tree, settings: MaxqParameters) -> float:
    if level.best == NO_ENTRY:
        return promise(settings, ball_now(level.now))
    return tree.entries[level.best].value


@compiled
def _settle(search: Search, settings: MaxqParameters, depth: int, success: float) -> None:
    """The paper's equation 7, for the level's next play."""
    level, entries = search.levels[depth], search.tree.entries
    play = level.plays[level.done]
    entry = entries[play.entry]
    entry.value = entry.chance * discount(settings, play.time) * success
    entry.value += (1 - entry.chance) * play.failure
    if depth == 0 and _was_planned(search, entry):
        entry.value += settings.loyalty * abs(entry.value)
    if level.best == NO_ENTRY or entry.value > entries[level.best].value:
        level.best = play.entry
    level.done += 1


@compiled
def _was_planned(search: Search, entry: Entry) -> bool:
    ball, last = ball_now(search.levels[0].now), search.last
    turn = wrap(bearing(ball, (entry.x, entry.y)) - bearing(ball, (last.x, last.y)))
    return last.reason == reason_for(entry.task) and abs(turn) < _SAME_WAY


@compiled
def reason_for(task: int) -> int:
    for each, reason in (
        (Task.SHOOT, Reason.SHOOT),
        (Task.DRIBBLE, Reason.DRIBBLE_IS_BEST),
        (Task.PASS, Reason.PASS),
        (Task.POSITION, Reason.GET_OPEN),
        (Task.BLOCK, Reason.BLOCK),
        (Task.TRAP, Reason.POKE),
        (Task.MARK, Reason.MARK),
    ):
        if task == each:
            return reason.value
    return Reason.TAKE_PLACE.value
