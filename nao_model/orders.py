"""The user's latest order, from `cmd_vel`, `goal_pose` or `kick_target`. It overrides behavior.

The walk and the kick each keep a copy, and follow the same rules for when it ends.
"""

import math
from enum import IntEnum

from nao_model.compiled import compiled
from nao_model.field import CYCLE
from nao_model.geometry import heading_of, rotation, wrap
from nao_model.records import Record
from nao_model.topics import KickResult, MotionState, Pose

VELOCITY_CYCLES = round(0.5 / CYCLE)
ARRIVAL_DISTANCE, ARRIVAL_ANGLE = 0.05, math.radians(5)


class Task(IntEnum):
    NONE = 0
    VELOCITY = 1
    GO_TO = 2
    KICK = 3


class Order(Record):
    task: int  # a `Task`
    # A velocity in `base_footprint`, or a place in `map`.
    x: float
    y: float
    turn: float
    age: int  # cycles


@compiled
def give_order(order: Order, task: int, x: float, y: float, turn: float) -> None:
    """Take a new order. One with a number that is not finite is ignored."""
    # Joysticks send zeros while they are left alone, which should not cancel anything.
    idle = task == Task.VELOCITY and x == 0.0 and y == 0.0 and turn == 0.0
    busy = order.task == Task.GO_TO or order.task == Task.KICK
    if math.isfinite(x + y + turn) and not (idle and busy):
        order.task, order.x, order.y, order.turn, order.age = task, x, y, turn, 0


@compiled
def age_order(order: Order) -> None:
    """Call once a cycle: a velocity that is not renewed expires."""
    order.age += 1
    if order.task == Task.VELOCITY and order.age > VELOCITY_CYCLES:
        order.task = Task.NONE


@compiled
def end_if_carried_out(order: Order, pose: Pose, motion_state: MotionState) -> None:
    distance = math.hypot(order.x - pose.position[0], order.y - pose.position[1])
    angle = abs(wrap(order.turn - heading_of(rotation(pose.orientation))))
    arrived = order.task == Task.GO_TO and distance < ARRIVAL_DISTANCE and angle < ARRIVAL_ANGLE
    kicked = order.task == Task.KICK and motion_state.kick == KickResult.DONE
    if arrived or kicked:
        order.task = Task.NONE
