"""A localizer without a filter: fit the landmarks of each image. It keeps our node's odometry.

nao match --players 2 --replace blue/localization=examples/localizer.py
"""

import cmath

import numpy as np

from nao_bringup.own_node import run
from nao_localization.core import Localization
from nao_localization.node import LocalizationNode
from nao_model import geometry as g
from nao_model.field import IMAGE_TIME, LANDMARKS
from nao_model.kinematics import torso_from_camera
from nao_model.topics import Ball, Joints, Pose, Seen, Vision
from nao_ros import topics
from nao_ros.lockstep import Step


class Fitter:
    """Points on the ground are complex numbers here, so that a product turns them."""

    def __init__(self) -> None:
        self.turn, self.shift = 1 + 0j, 0j  # from `odom` to `map`

    def __call__(
        self, core: Localization, joints: Joints, vision: Vision, pose: Pose, ball: Ball
    ) -> None:
        torso = g.frame(core.odom.position, core.odom.orientation)
        camera = g.chain(torso, torso_from_camera(core.odometer.body, joints.angles))
        seen, known = [], []
        ball.variance += 0.001  # until it is seen again
        for x, y, z, kind, index in np.array(vision.sightings[: vision.count]).tolist():
            point = complex(*g.transform(camera, (x, y, z))[:2])
            if kind == Seen.LANDMARK:
                seen, known = [*seen, point], [*known, complex(*LANDMARKS[index, :2])]
            elif kind == Seen.BALL:
                point = self.turn * point + self.shift
                way = (point.real, point.imag, 0.04) - ball.position
                ball.velocity[:] = way / IMAGE_TIME * (ball.variance < 0.002)  # if seen just before
                ball.position[:], ball.variance = ball.position + way, 1e-4
        if len(seen) >= 3:
            fit = np.vdot(np.subtract(seen, np.mean(seen)), np.subtract(known, np.mean(known)))
            self.turn = fit / abs(fit)
            self.shift = np.mean(known) - self.turn * np.mean(seen)
        place = self.turn * complex(*torso.position[:2]) + self.shift
        pose.position[:] = place.real, place.imag, torso.position[2]
        turn = g.about(g.Z_AXIS, cmath.phase(self.turn))
        pose.orientation[:] = g.compose(turn, torso.orientation)


class FittingNode(LocalizationNode):
    READS, FILLS = (topics.JOINT_STATES, topics.VISION), (topics.POSE, topics.BALL)
    STEPS = (LocalizationNode.STEPS[0], Step(Fitter(), READS, FILLS, on_image=True))


if __name__ == "__main__":
    run(FittingNode)
