"""The control rules of Wu, Bai and Chen's Algorithm 1: the baseline for the other planners."""

from nao_behavior.mind import Behavior
from nao_behavior.planners.macros import Macro, Observation, carry_out, observe
from nao_model.compiled import compiled


@compiled
def follow_rules(behavior: Behavior) -> None:
    seen = observe(behavior)
    carry_out(behavior, ruled_macro(seen), seen.best_pass)


@compiled
def ruled_macro(seen: Observation) -> int:
    if seen.can_shoot:
        return Macro.SHOOT.value
    if seen.should_pass:
        return Macro.PASS.value
    if seen.has_ball:
        return Macro.DRIBBLE.value
    return Macro.INTERCEPT.value if seen.fastest_to_ball else Macro.FORMATION.value
