"""What the referee remembers. Players are indexed by their robot's slot in the physics.

Rules are timed in cycles that always run, so a trainer who sets the game time disturbs none.
"""

import math
from collections.abc import Sequence

import numpy as np

from nao_model.chance import Chance, seed_chance
from nao_model.compiled import compiled
from nao_model.errors import UserError
from nao_model.field import CYCLE
from nao_model.game import LONGEST_TEAM_NAME, NO_SIDE, Side
from nao_model.joints import JOINTS
from nao_model.records import Bytes, Floats, Ints, Record, array
from nao_sim.physics.state import MOST_ROBOTS

SECOND = round(1 / CYCLE)  # in cycles
LONG_AGO = -(10**9)  # a cycle that no rule remembers
NOBODY = -1  # in place of a slot
FOUL_LOG = 256  # fouls that are remembered
SPEED_SAMPLES = 3  # cycles over which the charging rule averages a velocity
MOST_TRIES = 100  # places that the referee looks at for a robot that it moves


class Foul(Record):
    kind: int  # a `FoulKind`
    side: int
    number: int
    time: float  # game time


class Player(Record):
    number: int  # 0 for an empty slot, or a robot without a team
    side: int
    in_own_area: bool
    entered_area: bool  # in this cycle
    group: int  # the same slot for all who touch each other, directly or not
    in_contact: bool
    was_in_contact: bool
    # For how many cycles it has been lying, not standing, standing, and held up for a foul.
    lying: int
    down: int
    standing: int
    held: int
    # The cycles in which these last happened.
    touched_ball_at: int
    bumped_at: int  # into an opponent, with nobody at fault
    moved_at: int
    frozen_at: Ints = array(JOINTS, of=int)
    velocities: Floats = array(SPEED_SAMPLES, 2)


class Team(Record):
    name_length: int
    name: Bytes = array(LONGEST_TEAM_NAME, of=np.uint8)
    arrivals: int  # which decides where the next robot appears
    passed_at: int  # its last cycle in pass mode


class BallTouch(Record):
    side: int  # `NO_SIDE` until there has been one
    number: int
    cycle: int


class PassBan(Record):
    """After pass mode, a team cannot score until it has really passed."""

    lifted: bool
    spot: Floats = array(2)
    left_circle: bool
    first_number: int  # who touched the ball first; 0 for nobody
    shared: bool  # a second player has touched it


class Referee(Record):
    half_time: float
    kick_off_wait: float
    keepaway: bool
    penalty_shootout: bool

    play_mode: int  # a `PlayMode`
    game_time: float
    half: int
    score: Ints = array(2, of=int)
    teams: Sequence[Team] = array(2, of=Team)
    players: Sequence[Player] = array(MOST_ROBOTS, of=Player)
    foul_count: int
    fouls: Sequence[Foul] = array(FOUL_LOG, of=Foul)  # Foul i is at `i % FOUL_LOG`.

    cycle: int
    mode_began_at: int
    kicked_off_half: int
    opening_side: int  # who takes the next kick-off that opens a half
    ball_in_play: Floats = array(2)  # where the ball last was within the lines
    spot: Floats = array(2)  # of the restart
    last_touch: BallTouch
    restart_touch: BallTouch  # the one that took the last restart
    indirect: bool
    watch_double_touch: bool
    kick_off_ban: int  # the side that cannot score yet, or `NO_SIDE`
    pass_ban: PassBan

    chance: Chance
    places: Floats = array(4 * MOST_TRIES, 2)  # working space for `moves.move_player`


def new_referee(
    seed: int = 0,
    half_time: float = 300.0,
    kick_off_wait: float = math.inf,
    keepaway: bool = False,
    penalty_shootout: bool = False,
) -> Referee:
    """A referee before the first kick-off.

    It starts each half by itself once robots have been on the field for `kick_off_wait` seconds.
    """
    if not half_time > 0:
        raise UserError(f"a half must last longer than 0 s, not {half_time:g} s")
    if not kick_off_wait >= 0:
        raise UserError(f"the wait before kick-off must be 0 s or more, not {kick_off_wait:g} s")
    referee = Referee.new()
    referee.half_time, referee.kick_off_wait = half_time, kick_off_wait
    referee.keepaway, referee.penalty_shootout = keepaway, penalty_shootout
    referee.half, referee.opening_side = 1, Side.LEFT
    referee.last_touch.side = referee.restart_touch.side = referee.kick_off_ban = NO_SIDE
    for team in referee.teams:
        team.passed_at = LONG_AGO
    seed_chance(referee.chance, seed, int.from_bytes(b"referee"))
    return referee


def team_name(referee: Referee, side: int) -> bytes:
    """Empty until a team has claimed that side."""
    team = referee.teams[side]
    return team.name[: team.name_length].tobytes()


@compiled
def set_play_mode(referee: Referee, mode: int) -> None:
    if mode != referee.play_mode:
        referee.play_mode, referee.mode_began_at = mode, referee.cycle


@compiled
def log_foul(referee: Referee, player: Player, kind: int) -> None:
    foul = referee.fouls[referee.foul_count % FOUL_LOG]
    foul.kind, foul.side, foul.number = kind, player.side, player.number
    foul.time = referee.game_time
    referee.foul_count += 1


@compiled
def clear_foul_state(player: Player) -> None:
    """Forget all that could lead to a foul, or excuse one."""
    player.lying = player.down = player.held = 0
    player.standing = SECOND
    player.in_own_area = False
    player.touched_ball_at = player.bumped_at = LONG_AGO


@compiled
def call_removal(referee: Referee, player: Player, kind: int) -> None:
    """Log a foul whose penalty is to be lifted, and then set down beside the field."""
    log_foul(referee, player, kind)
    player.held = 1
