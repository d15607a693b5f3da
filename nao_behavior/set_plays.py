"""Our own restarts: where the ball should go, and how long the taker waits for a receiver."""

from nao_behavior.decision import Reason
from nao_behavior.formation import restart_point
from nao_behavior.options import Option, Tactics, judge, on_the_field
from nao_behavior.plane import Point, distance
from nao_behavior.situation import Situation, ball_now, spot
from nao_model.compiled import compiled
from nao_model.field import TEAM_SIZE
from nao_model.game import Phase
from nao_model.parameters import Parameters, parameter
from nao_model.records import Floats

_IN_PLACE = 3.0  # m from the target. The rest is run while the taker lines up.


class SetPlay(Parameters):
    target: Floats = parameter(
        [6.0, 0.0, 1.0, 0.5], "m", (-20.0, 20.0), "Of the kick, written as a place of a formation"
    )
    wait: float = parameter(0.0, "s", (0.0, 8.0), "For a teammate to come near the target, at most")
    worth: float = parameter(3.0, "m", (0.0, 100.0), "By which any other kick must be better")


class SetPlays(Parameters):
    kick_off: SetPlay
    kick_in: SetPlay
    corner: SetPlay
    goal_kick: SetPlay
    free_kick: SetPlay


@compiled
def set_play_for(plays: SetPlays, now: Situation) -> SetPlay:
    if now.phase == Phase.KICK_OFF:
        return plays.kick_off
    if now.phase == Phase.KICK_IN:
        return plays.kick_in
    if now.phase == Phase.CORNER_KICK:
        return plays.corner
    return plays.goal_kick if now.phase == Phase.GOAL_KICK else plays.free_kick


@compiled
def target_of(play: SetPlay, now: Situation) -> Point:
    return on_the_field(restart_point(play.target, ball_now(now)))


@compiled
def waits_for_receiver(play: SetPlay, now: Situation) -> bool:
    for number in range(1, TEAM_SIZE + 1):
        mate = now.mates[number]
        is_near = distance(spot(mate), target_of(play, now)) < _IN_PLACE
        if mate.present and number != now.number and is_near:
            return False
    return now.mode_time < play.wait and now.mate_count > 1


@compiled
def rehearsed_kick(play: SetPlay, tactics: Tactics, now: Situation) -> Option:
    kick = judge(tactics, now, Reason.PASS, target_of(play, now))
    return Option(kick.worth + play.worth, kick.reason, kick.target)
