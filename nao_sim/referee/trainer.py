"""What only a trainer does to the game. The referee itself also kicks off and drops the ball."""

import math

from nao_model.compiled import compiled
from nao_sim.physics.state import Physics, move_robot
from nao_sim.referee.moves import sideline_place
from nao_sim.referee.state import Referee


@compiled
def set_time(referee: Referee, game_time: float) -> None:
    """A time that is negative or not finite is ignored."""
    if 0 <= game_time < math.inf:
        referee.game_time = game_time


@compiled
def set_score(referee: Referee, left: int, right: int) -> None:
    """A negative score is ignored."""
    if min(left, right) >= 0:
        referee.score[0], referee.score[1] = left, right


@compiled
def reposition(referee: Referee, physics: Physics, slot: int) -> None:
    """Drop a robot beside the field, from a height of 1 m."""
    player = referee.players[slot]
    x, y = sideline_place(player.side, player.number, physics.ball.position[1])
    move_robot(physics.robots[slot], (x, y, 1.0))
