"""A player's role, its reason, its path and where it wants the ball, for rviz."""

import numpy as np

from nao_behavior.decision import Reason, Role
from nao_behavior.mind import Behavior
from nao_behavior.plane import Point
from nao_behavior.route import next_waypoint
from nao_behavior.situation import Situation, ball_now, myself
from nao_behavior.walking import Walker, find_way
from nao_model.compiled import compiled
from nao_model.geometry import store
from nao_model.records import Floats, copy_of
from nao_ros.markers import PINK, WHITE, YELLOW, Drawing, arrow, dots, label, lines

_MOST_WAYPOINTS = 8
_LABEL_HEIGHT = 0.9  # m above the ground
# With these reasons, the decision's point is for the ball, and the player goes to the ball.
_PLAYS = (
    *(Reason.SHOOT, Reason.PASS, Reason.KICK_INTO_SPACE),
    *(Reason.DRIBBLE_IS_BEST, Reason.NO_TIME_TO_KICK, Reason.KICK_FAILED, Reason.POKE),
)
_CHASES = (*_PLAYS, Reason.RUN_TO_BALL, Reason.GET_GOAL_SIDE)
_STAYS = (Reason.LINE_UP, Reason.GAME_OVER, Reason.FALLEN, Reason.BALL_IS_LOST, Reason.DIVE)


def draw_plan(behavior: Behavior) -> Drawing:
    now, decision = behavior.situation, behavior.decision
    role, reason = Role(decision.role), Reason(decision.reason)
    ball, point = ball_now(now), (float(decision.x), float(decision.y))
    path = _path(behavior, ball if reason in _PLAYS else point, reason in _CHASES)
    text = f"{now.number} {role.name}\n{reason.name}".lower()
    way = lines([path], 0.03, YELLOW) + dots(path[1:], 0.1, YELLOW)
    return {
        "role": label(text, (*path[0], _LABEL_HEIGHT), 0.25, WHITE),
        "path": [] if reason in _STAYS else way,
        "aim": arrow(ball, point, 0.03, PINK) if reason in _PLAYS else [],
    }


def _path(behavior: Behavior, end: Point, for_ball: bool) -> Floats:
    points = np.zeros((_MOST_WAYPOINTS, 2))
    # A copy, since a route remembers which way round it went.
    count = _follow(copy_of(behavior.walker), behavior.situation, end, for_ball, points)
    return points[:count]


@compiled
def _follow(walker: Walker, now: Situation, end: Point, for_ball: bool, points: Floats) -> int:
    """The player plans only its next waypoint, so ask again from each. Returns their count."""
    store(points[0], myself(now))
    count, waypoint = 1, find_way(walker, now, end, for_ball)
    while waypoint != end and count < len(points) - 1:
        store(points[count], waypoint)
        count, waypoint = count + 1, next_waypoint(walker.route, waypoint, end)
    store(points[count], end)
    return count + 1
