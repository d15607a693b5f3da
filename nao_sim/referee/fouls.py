"""Fouls and their penalties. `charging.py` holds the longest rule."""

import math

from nao_model.bodies import TORSO
from nao_model.chance import uniform
from nao_model.compiled import compiled
from nao_model.field import (
    AREA_FRONT,
    GOAL_HALF_WIDTH,
    GOALIE,
    HALF_LENGTH,
    HALF_WIDTH,
    PENALTY_AREA_HALF_WIDTH,
)
from nao_model.game import FoulKind
from nao_model.geometry import ZERO, add, scale
from nao_model.joints import JOINTS
from nao_sim.physics.self_collision import self_collisions
from nao_sim.physics.state import MOST_ROBOTS, Physics, move_robot
from nao_sim.referee.charging import judge_charging
from nao_sim.referee.moves import (
    MOST_DEFENDERS,
    ROBOT_RADIUS,
    in_penalty_area,
    in_the_goal_net,
    move_player,
    plays_for,
    sideline_place,
    sign_of,
    torso_of,
)
from nao_sim.referee.state import (
    LONG_AGO,
    NOBODY,
    SECOND,
    SPEED_SAMPLES,
    Referee,
    call_removal,
    clear_foul_state,
    log_foul,
)

_LYING_HEIGHT, _STANDING_HEIGHT = 0.15, 0.25  # m, of the torso
_LONGEST_LYING, _LONGEST_DOWN = 15 * SECOND, 30 * SECOND
_HOLD = SECOND // 2  # in the air, before a removed robot is set down
_FREEZE, _IMMUNITY = SECOND, 2 * SECOND  # of a joint after a self-collision, one after the other
_LARGEST_GROUP = 2  # of robots that may touch each other


@compiled
def is_frozen(referee: Referee, slot: int, joint: int) -> bool:
    """Whether a new command to this joint counts as zero, after a self-collision."""
    player = referee.players[slot]
    return player.number != 0 and referee.cycle - player.frozen_at[joint] < _FREEZE


@compiled
def forgive_fouls(referee: Referee) -> None:
    for slot in range(MOST_ROBOTS):
        clear_foul_state(referee.players[slot])
        for joint in range(JOINTS):
            referee.players[slot].frozen_at[joint] = LONG_AGO


@compiled
def judge_fouls(referee: Referee, physics: Physics) -> None:
    for slot in range(MOST_ROBOTS):
        if referee.players[slot].number != 0:
            _observe(referee, physics, slot)
            _judge_posture(referee, physics, slot)
            _judge_self_collision(referee, physics, slot)
    if _find_groups(referee, physics):
        judge_charging(referee, physics)
        for group in range(MOST_ROBOTS):
            while _thin_out(referee, physics, group):
                pass
    for side in range(2):
        _judge_defence(referee, physics, side)
    for slot in range(MOST_ROBOTS):
        if referee.players[slot].number != 0 and referee.players[slot].held > 0:
            _go_on_removing(referee, physics, slot)


@compiled
def _observe(referee: Referee, physics: Physics, slot: int) -> None:
    player, torso = referee.players[slot], physics.robots[slot].links[TORSO]
    for axis in range(2):
        player.velocities[referee.cycle % SPEED_SAMPLES, axis] = torso.velocity[axis]
    inside = player.held == 0 and in_penalty_area(player.side, torso.position[0], torso.position[1])
    player.entered_area, player.in_own_area = inside and not player.in_own_area, inside


@compiled
def _judge_posture(referee: Referee, physics: Physics, slot: int) -> None:
    player = referee.players[slot]
    _, y, z = torso_of(physics, slot)
    if z >= _STANDING_HEIGHT:
        player.standing, player.lying = player.standing + 1, 0
        if player.standing > SECOND // 2:
            player.down = 0
    elif abs(y) < HALF_WIDTH + 0.1:  # Beside the field, a robot may lie as long as it likes.
        player.standing, player.down = 0, player.down + 1
        player.lying += z < _LYING_HEIGHT
    patience = 2 if player.number == GOALIE else 1
    too_long = player.lying > patience * _LONGEST_LYING or player.down > patience * _LONGEST_DOWN
    if too_long and player.held == 0:
        call_removal(referee, player, FoulKind.INCAPABLE)


@compiled
def _judge_self_collision(referee: Referee, physics: Physics, slot: int) -> None:
    player, joints, is_new = referee.players[slot], self_collisions(physics.robots[slot]), False
    for joint in range(JOINTS):
        if joints >> joint & 1 and referee.cycle - player.frozen_at[joint] > _FREEZE + _IMMUNITY:
            player.frozen_at[joint], is_new = referee.cycle, True
    if is_new:
        log_foul(referee, player, FoulKind.SELF_COLLISION)


@compiled
def _find_groups(referee: Referee, physics: Physics) -> bool:
    """Give robots in a chain of contact the same `group`. Returns whether any two touch."""
    players, found = referee.players, False
    for slot in range(MOST_ROBOTS):
        player = players[slot]
        player.group, player.was_in_contact, player.in_contact = slot, player.in_contact, False
    for index in range(physics.touch_count):
        touch = physics.touches[index]
        one, other = players[touch.slots[0]], players[touch.slots[1]]
        kept, merged = one.group, other.group
        if kept != merged:
            one.in_contact = other.in_contact = found = True
            for slot in range(MOST_ROBOTS):
                if players[slot].group == merged:
                    players[slot].group = kept
    return found


@compiled
def _thin_out(referee: Referee, physics: Physics, group: int) -> bool:
    """If a group is too large, move one of it away, and return True."""
    size, left_lead, total = 0, 0.0, ZERO
    for slot in range(MOST_ROBOTS):
        if _is_member(referee, slot, group):
            size, total = size + 1, add(total, torso_of(physics, slot))
            left_lead += sign_of(referee.players[slot].side)
    if size <= _LARGEST_GROUP:
        return False
    # One of the larger side goes, never a goalie; a newcomer if there is one; then by lot.
    culprit, most_blame = NOBODY, -1.0
    for slot in range(MOST_ROBOTS):
        player = referee.players[slot]
        if _is_member(referee, slot, group) and player.number != GOALIE:
            blame = 2 * (left_lead * sign_of(player.side) >= 0) + (not player.was_in_contact)
            lot = blame + uniform(referee.chance, 0.0, 1.0)
            if lot > most_blame:
                culprit, most_blame = slot, lot
    x, y, z = torso_of(physics, culprit)
    centre = scale(total, 1 / size)
    away = math.atan2(y - centre[1], x - centre[0])
    place = x + ROBOT_RADIUS * math.cos(away), y + ROBOT_RADIUS * math.sin(away), z
    log_foul(referee, referee.players[culprit], FoulKind.TOUCHING)
    move_player(referee, physics, culprit, place, True)
    clear_foul_state(referee.players[culprit])
    referee.players[culprit].group = NOBODY
    return True


@compiled
def _is_member(referee: Referee, slot: int, group: int) -> bool:
    player = referee.players[slot]
    return player.group == group and player.number != 0 and player.held == 0


@compiled
def _judge_defence(referee: Referee, physics: Physics, side: int) -> None:
    """Put out whoever has just made one too many, or for the goalie, the farthest from goal."""
    while True:
        inside, entered, culprit, most_blame = 0, False, NOBODY, -1.0
        for slot in range(MOST_ROBOTS):
            player = referee.players[slot]
            if plays_for(referee, slot, side) and player.in_own_area:
                inside, entered = inside + 1, entered or player.entered_area
                x, y, _ = torso_of(physics, slot)
                from_goal = math.hypot(sign_of(side) * x + HALF_LENGTH, y)
                blame = math.inf if player.entered_area else from_goal
                if player.number != GOALIE and blame > most_blame:
                    culprit, most_blame = slot, blame
        if inside <= MOST_DEFENDERS or not entered:
            return
        _put_out_of_area(referee, physics, culprit)


@compiled
def _put_out_of_area(referee: Referee, physics: Physics, slot: int) -> None:
    """Across the nearest of the area's four lines, but not into the goal."""
    player = referee.players[slot]
    x, y, z = torso_of(physics, slot)
    in_back_half = abs(x) > (HALF_LENGTH + AREA_FRONT) / 2
    out_x = math.copysign(
        HALF_LENGTH + ROBOT_RADIUS if in_back_half else AREA_FRONT - ROBOT_RADIUS, x
    )
    out_y = math.copysign(PENALTY_AREA_HALF_WIDTH + ROBOT_RADIUS, y)
    x, y = (x, out_y) if abs(out_y - y) < abs(out_x - x) else (out_x, y)
    if in_the_goal_net(x, y):
        y = math.copysign(GOAL_HALF_WIDTH + ROBOT_RADIUS + 0.001, y)
    log_foul(referee, player, FoulKind.ILLEGAL_DEFENCE)
    move_player(referee, physics, slot, (x, y, z), True)
    clear_foul_state(player)


@compiled
def _go_on_removing(referee: Referee, physics: Physics, slot: int) -> None:
    player = referee.players[slot]
    if player.held <= _HOLD:
        player.held, player.moved_at = player.held + 1, referee.cycle
        x, y, _ = torso_of(physics, slot)
        move_robot(physics.robots[slot], (x, y, 1.0 + 0.01 * player.held))
    else:
        x, y = sideline_place(player.side, player.number, physics.ball.position[1])
        move_player(referee, physics, slot, (x, y, ROBOT_RADIUS), True)
        clear_foul_state(player)
