"""What a perfect localization would say. Comparisons with it show what our errors cost."""

import math

import numpy as np

from nao_model import topics
from nao_model.bodies import HEAD, TORSO
from nao_model.compiled import compiled
from nao_model.geometry import Z_AXIS, about, compose, rotate, rotation, store, vector
from nao_model.records import Record
from nao_sim.physics.state import MOST_ROBOTS
from nao_sim.world import World


class Truth(Record):
    pose: topics.Pose
    ball: topics.Ball
    players: topics.Players


@compiled
def tell_truth(
    world: World, slot: int, pose: topics.Pose, ball: topics.Ball, players: topics.Players
) -> None:
    """Fill the three topics of the player in `slot`, in its own `map`."""
    physics, side = world.physics, world.referee.players[slot].side
    turn, torso = about(Z_AXIS, math.pi * side), physics.robots[slot].links[TORSO]
    store(pose.position, rotate(turn, vector(torso.position)))
    store(pose.orientation, compose(turn, rotation(torso.orientation)))
    store(ball.position, rotate(turn, vector(physics.ball.position)))
    store(ball.velocity, rotate(turn, vector(physics.ball.velocity)))
    players.count = 0
    for other in range(MOST_ROBOTS):
        who, head = world.referee.players[other], physics.robots[other].links[HEAD]
        if other != slot and who.number != 0:
            row, players.count = players.others[players.count], players.count + 1
            x, y, z = rotate(turn, vector(head.position))
            vx, vy, _ = rotate(turn, vector(head.velocity))
            row.x, row.y, row.z = np.float32(x), np.float32(y), np.float32(z)
            row.vx, row.vy = np.float32(vx), np.float32(vy)
            row.team = np.int32(topics.OUR_TEAM if who.side == side else topics.THEIR_TEAM)
            row.number = np.int32(who.number)
