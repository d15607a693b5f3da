"""Beaming to a place before a kick-off."""

from nao_behavior.decision import Decision, Reason, Role, explain
from nao_behavior.formation import Formations, kick_off_place
from nao_behavior.goalie import GoalieParameters, guard_place
from nao_behavior.plane import bearing, distance
from nao_behavior.situation import Situation, myself
from nao_model.compiled import compiled
from nao_model.field import GOALIE, TEAM_SIZE
from nao_model.game import Phase, Side
from nao_model.records import Record
from nao_model.topics import GameState, PoseRequest, set_pose_request

_CENTRE, _TAKERS_PLACE = (0.0, 0.0), (-0.55, 0.0)
_STOPPING_TIME = 0.9  # s. A robot that is beamed in mid-stride falls.
_ROLL_CALL = 0.9  # s in which every teammate has been heard
_SETTLING_TIME = 1.5  # s after a beam, until the pose can be trusted


class LineUp(Record):
    beamed_at: float
    x: float
    y: float


@compiled
def line_up(
    state: LineUp,
    formations: Formations,
    goalie: GoalieParameters,
    now: Situation,
    game: GameState,
    decision: Decision,
    beam: PoseRequest,
) -> None:
    takes_it = now.number == _taker(now) and (now.number != GOALIE or goalie.plays_alone)
    if takes_it and _we_kick_off(now, game) and now.clock > _ROLL_CALL:
        decision.role, place = Role.ON_BALL, _TAKERS_PLACE
    elif now.number == GOALIE:
        decision.role, place = Role.GOALIE, guard_place(goalie, _CENTRE)
    else:
        decision.role, place = Role.FORMATION, kick_off_place(formations, now.number)
    explain(decision, Reason.LINE_UP, place)
    first_in_this_pause = state.beamed_at <= now.clock - now.mode_time
    astray = now.clock > state.beamed_at + _SETTLING_TIME and distance(myself(now), place) > 0.4
    stopped = now.mode_time > _STOPPING_TIME or game.game_time == 0
    if stopped and (first_in_this_pause or astray or place != (state.x, state.y)):
        state.beamed_at, state.x, state.y = now.clock, place[0], place[1]
        set_pose_request(beam, place[0], place[1], bearing(place, _CENTRE))


@compiled
def _we_kick_off(now: Situation, game: GameState) -> bool:
    """Left opens the first half, and right the second. A wrong guess only costs a few steps."""
    if now.phase == Phase.GOAL:
        return not now.ours
    return (game.side == Side.LEFT) == (game.game_time == 0)


@compiled
def _taker(now: Situation) -> int:
    """The field player with the lowest number, or else the goalie."""
    for number in range(GOALIE + 1, TEAM_SIZE + 1):
        if now.mates[number].present:
            return number
    return GOALIE
