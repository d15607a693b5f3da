"""The two sides, and the server's play modes and fouls."""

from enum import IntEnum

from nao_model.compiled import compiled

LONGEST_TEAM_NAME = 64  # characters


class Side(IntEnum):
    """The left team defends the goal at -x of the server's world."""

    LEFT = 0
    RIGHT = 1


class PlayMode(IntEnum):
    """In the server's order. The side named is the one that kicks, or that has just scored."""

    BEFORE_KICK_OFF = 0
    KICK_OFF_LEFT = 1
    KICK_OFF_RIGHT = 2
    PLAY_ON = 3
    KICK_IN_LEFT = 4
    KICK_IN_RIGHT = 5
    CORNER_KICK_LEFT = 6
    CORNER_KICK_RIGHT = 7
    GOAL_KICK_LEFT = 8
    GOAL_KICK_RIGHT = 9
    OFFSIDE_LEFT = 10
    OFFSIDE_RIGHT = 11
    GAME_OVER = 12
    GOAL_LEFT = 13
    GOAL_RIGHT = 14
    FREE_KICK_LEFT = 15
    FREE_KICK_RIGHT = 16
    DIRECT_FREE_KICK_LEFT = 17
    DIRECT_FREE_KICK_RIGHT = 18
    PASS_LEFT = 19
    PASS_RIGHT = 20


PLAY_MODE_NAMES = (
    *("BeforeKickOff", "KickOff_Left", "KickOff_Right", "PlayOn", "KickIn_Left", "KickIn_Right"),
    *("corner_kick_left", "corner_kick_right", "goal_kick_left", "goal_kick_right"),
    *("offside_left", "offside_right", "GameOver", "Goal_Left", "Goal_Right"),
    *("free_kick_left", "free_kick_right", "direct_free_kick_left", "direct_free_kick_right"),
    *("pass_left", "pass_right"),
)


class FoulKind(IntEnum):
    """In the server's order. It never calls crowding, illegal attack or kick-off."""

    CROWDING = 0
    TOUCHING = 1
    ILLEGAL_DEFENCE = 2
    ILLEGAL_ATTACK = 3
    INCAPABLE = 4
    KICK_OFF = 5
    CHARGING = 6
    SELF_COLLISION = 7


FOUL_NAMES = (
    *("crowding", "touching", "illegal defence", "illegal attack"),
    *("incapable", "kick-off", "charging", "self-collision"),
)


class Phase(IntEnum):
    """A play mode without its side."""

    BEFORE_KICK_OFF = 0
    KICK_OFF = 1
    PLAY_ON = 2
    KICK_IN = 3
    CORNER_KICK = 4
    GOAL_KICK = 5
    OFFSIDE = 6
    GAME_OVER = 7
    GOAL = 8
    FREE_KICK = 9
    DIRECT_FREE_KICK = 10
    PASS = 11


NO_SIDE = -1
_SIDES = tuple(int(Side.__members__.get(mode.name.split("_")[-1], NO_SIDE)) for mode in PlayMode)
_PHASES = tuple(
    int(Phase[mode.name.removesuffix("_LEFT").removesuffix("_RIGHT")]) for mode in PlayMode
)


@compiled
def phase_of(mode: int) -> int:
    """The `Phase` of a play mode."""
    return _PHASES[mode]


@compiled
def side_of(mode: int) -> int:
    """The `Side` that a play mode names, or `NO_SIDE`."""
    return _SIDES[mode]
