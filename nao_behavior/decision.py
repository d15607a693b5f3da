"""What a player is doing, and why."""

from enum import IntEnum

from nao_model.compiled import compiled
from nao_model.records import Record


class Role(IntEnum):
    ON_BALL = 0
    GOALIE = 1
    SUPPORTER = 2  # the formation's first place, behind the ball
    FORMATION = 3  # any other place


class Reason(IntEnum):
    LINE_UP = 0
    GAME_OVER = 1
    FALLEN = 2
    BALL_IS_LOST = 3
    TAKE_PLACE = 4
    MARK = 5
    WAIT_FOR_RESTART = 6
    AREA_IS_FULL = 7
    RUN_TO_BALL = 8
    GET_GOAL_SIDE = 9
    DRIBBLE_IS_BEST = 10
    NO_TIME_TO_KICK = 11
    KICK_FAILED = 12
    SHOOT = 13
    PASS = 14
    KICK_INTO_SPACE = 15
    GUARD_GOAL = 16
    STEP_INTO_SHOT = 17
    DIVE = 18
    WAIT_FOR_RECEIVER = 19
    # Only planners give these.
    POKE = 20
    HOLD_BALL = 21
    GET_OPEN = 22
    BLOCK = 23


class Decision(Record):
    role: int  # a `Role`
    reason: int  # a `Reason`
    # In `map`: where the player is going, or where it wants the ball to go.
    x: float
    y: float


@compiled
def explain(decision: Decision, reason: int, point: tuple[float, float]) -> None:
    decision.reason = reason
    decision.x, decision.y = point
