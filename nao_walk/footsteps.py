"""Where the feet go: one step at a time, for the velocity that is asked for.

Footholds lie in a level frame that travels with the planned centre of mass.
"""

import math
from collections.abc import MutableSequence

from nao_model.compiled import compiled
from nao_model.geometry import clamp, turned
from nao_model.joints import SIDE_SIGN
from nao_model.records import Record, array
from nao_model.steering import stand
from nao_model.topics import Velocity
from nao_walk.gait import Gait, Limits

SHORTEST_STEP_TIME = 0.08


class Foothold(Record):
    x: float
    y: float
    yaw: float


class Footstep(Record):
    """The step that is under way."""

    swing: int  # the side that is in the air
    duration: float
    velocity: Velocity
    previous_velocity: Velocity
    start: MutableSequence[Foothold] = array(2, of=Foothold)  # by side
    end: MutableSequence[Foothold] = array(2, of=Foothold)


@compiled
def plan_step(
    step: Footstep,
    gait: Gait,
    hip_width: float,
    wanted: Velocity,
    cap: float,
    chase: tuple[float, float],
) -> None:
    """Change feet, and come as near to `wanted` as `cap` times the gait's top speeds allows.

    `chase` is the forward and leftward speed that balance needs on top of that.
    """
    step.swing = 1 - step.swing
    step.previous_velocity = step.velocity
    _accelerate(step.velocity, gait.limits, wanted, cap, step.duration)
    top, now = gait.limits, step.velocity
    now.forward = _chased(now.forward, chase[0], -top.backward, top.forward)
    now.left = _chased(now.left, chase[1], -top.sideways, top.sideways)
    pace, _ = pace_for(gait, step.velocity.forward, 0.0)
    step.duration = max(gait.step.time + gait.step.time_per_pace * abs(pace), SHORTEST_STEP_TIME)
    for side in range(2):
        step.start[side] = step.end[side]
        _place_foot(step, gait, hip_width, side)


@compiled
def plan_standing(step: Footstep, gait: Gait, hip_width: float) -> None:
    """Put the feet side by side, at rest."""
    stand(step.velocity)
    plan_steady(step, gait, hip_width)


@compiled
def plan_steady(step: Footstep, gait: Gait, hip_width: float) -> None:
    """Put the feet where a step ends if its velocity has long been the same."""
    step.previous_velocity = step.velocity
    step.duration = gait.step.time
    for side in range(2):
        _place_foot(step, gait, hip_width, side)
        step.start[side] = step.end[side]


@compiled
def pace_for(gait: Gait, forward: float, left: float) -> tuple[float, float]:
    """The forward and leftward pace that give these speeds."""
    ratio = gait.step.forward_pace if forward > 0 else gait.step.backward_pace
    return forward * ratio, left * gait.step.sideways_pace


@compiled
def _accelerate(now: Velocity, limits: Limits, wanted: Velocity, cap: float, time: float) -> None:
    # One factor for all three parts keeps the direction and the radius of a curve.
    effort = _load(limits, wanted.forward, wanted.left, wanted.turn) ** (1 / limits.roundness)
    factor = min(1.0, cap / max(effort, 1e-9))
    change = factor * wanted.forward - now.forward
    most = limits.speed_up if change * now.forward >= 0 else limits.slow_down
    now.forward += _limited(limits, change, most * time)
    now.left += _limited(limits, factor * wanted.left - now.left, limits.swerve * time)
    now.turn += _limited(limits, factor * wanted.turn - now.turn, limits.spin_up * time)
    # Speed dies down slowly, and a turn or a side step on top of it would throw the robot over.
    now.left = _fitted(limits, now.left, limits.sideways, _load(limits, now.forward, 0.0, 0.0))
    now.turn = _fitted(limits, now.turn, limits.turn, _load(limits, now.forward, now.left, 0.0))


@compiled
def _fitted(limits: Limits, speed: float, top: float, load: float) -> float:
    """As much of `speed` as there is room for beside `load`."""
    room = max(1 - load, 0.0) ** (1 / limits.roundness) + limits.slack
    return clamp(speed, -room * top, room * top)


@compiled
def _chased(speed: float, chase: float, lowest: float, highest: float) -> float:
    """Add `chase`, but never so as to go further beyond the top speeds."""
    return clamp(speed + chase, min(speed, lowest), max(speed, highest))


@compiled
def _limited(limits: Limits, change: float, most: float) -> float:
    return clamp(limits.response * change, -most, most)


@compiled
def _load(limits: Limits, forward: float, left: float, turn: float) -> float:
    """1 for a velocity that the gait can just reach."""
    top = limits.forward if forward > 0 else limits.backward
    total = math.pow(abs(forward / top), limits.roundness)
    total += math.pow(abs(left / limits.sideways), limits.roundness)
    return total + math.pow(abs(turn / limits.turn), limits.roundness)


@compiled
def _place_foot(step: Footstep, gait: Gait, hip_width: float, side: int) -> None:
    """The swing foot ends half a step ahead, and the other half a step behind."""
    half_time = step.duration / 2 if side == step.swing else -step.duration / 2
    forward, left = pace_for(gait, step.velocity.forward, step.velocity.left)
    ahead, aside, turn = forward * half_time, left * half_time, step.velocity.turn * half_time
    # Legs cannot cross or turn inward, so a side step or a turn opens first and then closes.
    width = hip_width + gait.step.half_width + gait.step.side_spread * abs(aside)
    x, y = turned(0.0, SIDE_SIGN[side] * width, turn)
    foot = step.end[side]
    foot.x, foot.y = x + ahead, y + aside
    foot.yaw = turn + SIDE_SIGN[side] * gait.step.turn_spread * abs(turn)
