"""Joining a team, leaving it, and beaming."""

import math

from nao_model.bodies import BODY_TYPES
from nao_model.chance import uniform
from nao_model.compiled import compiled
from nao_model.field import HALF_LENGTH, HALF_WIDTH, TEAM_SIZE
from nao_model.game import LONGEST_TEAM_NAME, NO_SIDE, Phase, Side, phase_of
from nao_model.geometry import Z_AXIS, about, clamp
from nao_model.joints import JOINTS
from nao_sim.physics.state import MOST_ROBOTS, Physics, Robot, teleport_robot
from nao_sim.referee.moves import ROBOT_RADIUS, plays_for, sign_of
from nao_sim.referee.state import LONG_AGO, NOBODY, Referee, clear_foul_state, team_name

MOST_OF_ONE_TYPE = 7
MOST_OF_TWO_TYPES = 9  # which also gives a full team its three types
BEAM_NOISE, BEAM_ANGLE_NOISE = 0.05, math.radians(10)
_ARRIVAL_ROWS = 17


def claim_side(referee: Referee, name: bytes) -> int:
    """The side of the team with this name. The first two names keep theirs for good.

    Returns `NO_SIDE` for a third team, and for a name that is empty or too long.
    """
    if 0 < len(name) <= LONGEST_TEAM_NAME:
        for side in Side:
            if team_name(referee, side) in (name, b""):
                referee.teams[side].name_length = len(name)
                referee.teams[side].name[: len(name)] = list(name)
                return side.value
    return NO_SIDE


@compiled
def register(referee: Referee, physics: Physics, slot: int, side: int, number: int) -> bool:
    """Give a robot a shirt and put it in its half. Number 0 asks for the lowest free one.

    A refused robot is dropped from above the centre spot. One that has a shirt stays as it is.
    """
    player, robot = referee.players[slot], physics.robots[slot]
    if player.number != 0:
        return False
    if number == 0:
        number = 1
        while find_player(referee, side, number) != NOBODY:
            number += 1
    free = 1 <= number <= TEAM_SIZE and find_player(referee, side, number) == NOBODY
    if side == NO_SIDE or not free or not _type_allowed(referee, physics, side, robot):
        teleport_robot(robot, (0.0, 0.0, 10.0), about(Z_AXIS, math.pi / 2))
        return False
    player.side, player.number, player.moved_at = side, number, LONG_AGO
    clear_foul_state(player)
    for joint in range(JOINTS):
        player.frozen_at[joint] = LONG_AGO
    team = referee.teams[side]
    column, row = team.arrivals // _ARRIVAL_ROWS % _ARRIVAL_ROWS, team.arrivals % _ARRIVAL_ROWS
    team.arrivals += 1
    y = HALF_WIDTH - ROBOT_RADIUS * (2 + 3 * row)  # The same for both teams, in the world.
    _set_down(robot, side, ROBOT_RADIUS * (2 + 2 * column) - HALF_LENGTH, sign_of(side) * y, 0.0)
    return True


@compiled
def unregister(referee: Referee, slot: int) -> None:
    """Free the number and the body type of a robot that leaves."""
    referee.players[slot].number = referee.players[slot].side = 0


@compiled
def find_player(referee: Referee, side: int, number: int) -> int:
    """The slot of a player, or `NOBODY`."""
    for slot in range(MOST_ROBOTS):
        if plays_for(referee, slot, side) and referee.players[slot].number == number:
            return slot
    return NOBODY


@compiled
def is_paused(referee: Referee) -> bool:
    """Before a kick-off and after a goal, robots may beam, and nothing is a foul."""
    phase = phase_of(referee.play_mode)
    return phase == Phase.BEFORE_KICK_OFF or phase == Phase.GOAL


@compiled
def beam(referee: Referee, physics: Physics, slot: int, x: float, y: float, heading: float) -> None:
    """Carry out a robot's wish, given in its team's coordinates, if the rules allow it."""
    if is_paused(referee) and math.isfinite(x + y + heading):
        x = clamp(x + uniform(referee.chance, -BEAM_NOISE, BEAM_NOISE), -HALF_LENGTH, 0.0)
        y = clamp(y + uniform(referee.chance, -BEAM_NOISE, BEAM_NOISE), -HALF_WIDTH, HALF_WIDTH)
        heading += uniform(referee.chance, -BEAM_ANGLE_NOISE, BEAM_ANGLE_NOISE)
        _set_down(physics.robots[slot], referee.players[slot].side, x, y, heading)


@compiled
def _set_down(robot: Robot, side: int, x: float, y: float, heading: float) -> None:
    place = sign_of(side) * x, sign_of(side) * y, ROBOT_RADIUS
    teleport_robot(robot, place, about(Z_AXIS, heading + (math.pi if side == Side.RIGHT else 0.0)))


@compiled
def _type_allowed(referee: Referee, physics: Physics, side: int, robot: Robot) -> bool:
    alike, most_of_another = 1, 0
    for body_type in range(BODY_TYPES):
        count = 0
        for slot in range(MOST_ROBOTS):
            matches = physics.robots[slot].body.body_type == body_type
            count += matches and plays_for(referee, slot, side)
        if body_type == robot.body.body_type:
            alike += count
        else:
            most_of_another = max(most_of_another, count)
    return alike <= MOST_OF_ONE_TYPE and alike + most_of_another <= MOST_OF_TWO_TYPES
