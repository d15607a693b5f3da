"""Localization without ROS: sensors and images in; odometry, pose, ball and players out."""

from nao_localization.odometry import Odometer, new_odometer, step_odometry
from nao_model.chance import Chance, seed_chance
from nao_model.compiled import compiled
from nao_model.field import BALL_RADIUS
from nao_model.geometry import store
from nao_model.parameters import Parameters, parameter
from nao_model.records import Record
from nao_model.topics import Ball, GameState, Imu, Joints, Odometry, Players, Pose, Text, Vision


class LocalizationParameters(Parameters):
    particles: int = parameter(32, "", (4, 256), "Hypotheses of the own pose")


class Localization(Record):
    parameters: LocalizationParameters
    chance: Chance
    odometer: Odometer
    odom: Odometry


def new_localization(parameters: LocalizationParameters, body_type: int, seed: int) -> Localization:
    localization = Localization.new()
    localization.parameters, localization.odometer = parameters, new_odometer(body_type)
    seed_chance(localization.chance, seed, 0)
    return localization


@compiled
def step_localization(localization: Localization, joints: Joints, imu: Imu, odom: Odometry) -> None:
    """Call every cycle."""
    step_odometry(localization.odometer, joints, imu, localization.odom)
    store(odom.position, localization.odom.position)
    store(odom.orientation, localization.odom.orientation)
    store(odom.velocity, localization.odom.velocity)
    store(odom.spin, localization.odom.spin)


@compiled
def observe(
    localization: Localization,
    joints: Joints,
    vision: Vision,
    game: GameState,
    hear: Text,
    pose: Pose,
    ball: Ball,
    players: Players,
    say: Text,
) -> None:
    """Call with each image, after `step_localization`."""
    store(pose.position, localization.odom.position)
    store(pose.orientation, localization.odom.orientation)
    store(ball.position, (0.0, 0.0, BALL_RADIUS))
    players.count = say.length = 0


@compiled
def reset_pose(localization: Localization, x: float, y: float, heading: float) -> None:
    """Believe that the robot stands there, until the camera says otherwise."""
    store(localization.odometer.position, (x, y))
