"""A gait of sine waves. It derives from our node, and so obeys the same requests and orders.

nao bench walk --type 0 --trials 1 --replace walk=examples/gait.py
"""

import math

from nao_bringup.own_node import run
from nao_model.field import CYCLE
from nao_model.geometry import Frame, clamp, from_euler
from nao_model.joints import ARM, SIDE_SIGN
from nao_model.kinematics import hip_position, leg_length, solve_leg
from nao_model.orders import age_order
from nao_model.topics import Joints, Odometry
from nao_ros import topics
from nao_ros.lockstep import Step
from nao_walk.node import WalkNode
from nao_walk.state import Walk
from nao_walk.wishes import choose_velocity

PERIOD, LIFT, CROUCH = 0.28, 0.02, 0.8  # s for two steps, m, and the share of the leg's length
TOP_SPEEDS = 0.35, 0.15, 1.2  # forward, left and turn
SMOOTHING = 0.03  # share of a new request that is taken up in each cycle


class SineGait:
    def __init__(self) -> None:
        self.phase, self.speeds = 0.0, [0.0, 0.0, 0.0]

    def __call__(self, walk: Walk, odom: Odometry, targets: Joints) -> None:
        age_order(walk.order)
        choose_velocity(walk, odom)
        for axis, wanted in enumerate((walk.wanted.forward, walk.wanted.left, walk.wanted.turn)):
            wanted = clamp(wanted, -TOP_SPEEDS[axis], TOP_SPEEDS[axis]) * walk.has_legs
            self.speeds[axis] += SMOOTHING * (wanted - self.speeds[axis])
        self.phase += math.tau * CYCLE / PERIOD
        forward, left, turn = (speed * PERIOD / 4 for speed in self.speeds)
        lift = LIFT * min(20 * sum(map(abs, self.speeds)), 1.0)
        for side, sign in enumerate(SIDE_SIGN):
            # Each foot is in the air while it swings ahead.
            swing, up = -sign * math.cos(self.phase), max(sign * math.sin(self.phase), 0.0)
            x, y, z = hip_position(walk.body, side)
            z += lift * up - CROUCH * leg_length(walk.body) - 0.05
            sole = (x - 0.02 + forward * swing, y + left * swing + sign * abs(left), z)
            yaw = turn * swing + sign * abs(turn)
            solve_leg(walk.body, side, Frame(sole, from_euler(0.0, 0.0, yaw)), targets.angles)
            targets.angles[ARM[side] : ARM[side] + 2] = 1.5, 0.25 * sign
        targets.active = True


class SineWalk(WalkNode):
    STEPS = (WalkNode.STEPS[0], Step(SineGait(), (topics.ODOM,), (topics.WALK_TARGETS,)))


if __name__ == "__main__":
    run(SineWalk)
