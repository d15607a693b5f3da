"""What the walk, the kick and motion can do. All other players are taken to be as able."""

from nao_model.compiled import compiled
from nao_model.parameters import Parameters, parameter
from nao_model.records import Record
from nao_model.topics import KickAbility, MotionAbility, WalkAbility


class Skills(Parameters):
    """What is assumed of a node that does not say what it can do."""

    walk_speed: float = parameter(1.15, "m/s", (0.1, 4.0), "Usual speed over a few metres")
    braking: float = parameter(1.2, "m/s²", (0.1, 10.0), "How hard the walk can brake")
    dribble_speed: float = parameter(1.0, "m/s", (0.1, 4.0), "Speed with the ball, unopposed")
    get_up_time: float = parameter(1.2, "s", (0.0, 10.0), "From lying to walking")
    kick_distance: float = parameter(17.5, "m", (1.0, 30.0), "The longest kick")
    pass_distance: float = parameter(12.0, "m", (1.0, 30.0), "The longest kick that can be dosed")
    low_distance: float = parameter(7.2, "m", (1.0, 30.0), "The longest kick under the bar")
    loft_from: float = parameter(1.2, "m", (0.0, 30.0), "The longest kick clears players from here")
    loft_to: float = parameter(9.3, "m", (0.0, 30.0), "And is back under the bar from here")
    kick_spread: float = parameter(0.06, "rad", (0.01, 1.0), "Error of a kick's direction")
    kick_time: float = parameter(1.4, "s", (0.0, 10.0), "From reaching the ball to kicking it")
    dive_time: float = parameter(0.5, "s", (0.1, 2.0), "From asking for a dive to blocking")


class Abilities(Record):
    walk: WalkAbility
    kick: KickAbility
    motion: MotionAbility


@compiled
def believe_abilities(skills: Skills, abilities: Abilities) -> None:
    """Replace the assumptions by what each node says of itself, if it does."""
    walk, kick, motion = abilities.walk, abilities.kick, abilities.motion
    if min(walk.speed, walk.braking) > 0:
        skills.walk_speed, skills.braking = walk.speed, walk.braking
        skills.dribble_speed = walk.dribble_speed
    if min(kick.longest, kick.spread) > 0:
        skills.kick_distance, skills.pass_distance = kick.longest, kick.longest_pass
        skills.low_distance = kick.longest_low
        skills.loft_from, skills.loft_to = kick.flight_from, kick.flight_to
        skills.kick_spread, skills.kick_time = kick.spread, kick.time
    if motion.get_up_time > 0:
        skills.get_up_time, skills.dive_time = motion.get_up_time, motion.dive_time
