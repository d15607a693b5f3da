"""Localization without ROS: sensors and images in; odometry, pose, ball and players out."""

import math

from nao_localization.ball_filter import (
    BallFilter,
    BallParameters,
    guess_kicks,
    hear_ball,
    miss_ball,
    move_ball,
    put_ball,
    report_ball,
    see_ball,
    shift_ball,
    spread_of,
)
from nao_localization.camera import is_usable, point_of
from nao_localization.cloud import gather
from nao_localization.messages import (
    DELAY,
    NO_BALL,
    Message,
    is_turn_of,
    read_message,
    write_message,
)
from nao_localization.odometry import Odometer, new_odometer, step_odometry
from nao_localization.particle import camera_of, torso_of
from nao_localization.players import (
    PlayersParameters,
    Tracks,
    hear_player,
    move_players,
    report_players,
    see_players,
)
from nao_localization.pose_filter import (
    PoseFilter,
    PoseParameters,
    are_alike,
    gap_between,
    move_particles,
    report_pose,
    reset_particles,
    start_pose_filter,
    weigh_particles,
)
from nao_model.ball import RESTING_HEIGHT, ball_after
from nao_model.chance import Chance, seed_chance
from nao_model.compiled import compiled
from nao_model.field import CYCLE, GOALIE, TEAM_SIZE
from nao_model.game import Phase, phase_of
from nao_model.geometry import (
    Z_AXIS,
    ZERO,
    Frame,
    about,
    heading_of,
    length,
    rotate,
    rotation,
    store,
    vector,
)
from nao_model.kinematics import torso_from_camera
from nao_model.parameters import Parameters, parameter
from nao_model.records import Record
from nao_model.topics import (
    Ball,
    GameState,
    Imu,
    Joints,
    Odometry,
    Players,
    Pose,
    Seen,
    Text,
    Vision,
    Vote,
)

_CENTRE_SPOT = (0.0, 0.0, RESTING_HEIGHT)
_FALLEN_HEIGHT = 0.22  # m, of the torso
_BALL_NEWS = 0.5  # s for which a sighting of the ball is worth telling
_BALL_TIE = 3.0  # s for which a sighting ties the ball to the own pose, and not to the map
_SURE_ENOUGH = 0.5  # m of spread in the own pose, beyond which a player keeps quiet


class LocalizationParameters(Parameters):
    pose: PoseParameters
    ball: BallParameters
    players: PlayersParameters
    talk: bool = parameter(True, "", (0, 1), "Tell teammates the pose, ball and vote")


class Localization(Record):
    parameters: LocalizationParameters
    odometer: Odometer
    odom: Odometry
    cycles: int  # since the last image
    game_time: float  # at the last image
    pose: PoseFilter
    ball: BallFilter
    others: Tracks
    chance: Chance
    message: Message  # scratch space


def new_localization(parameters: LocalizationParameters, body_type: int, seed: int) -> Localization:
    localization = Localization.new()
    localization.parameters, localization.odometer = parameters, new_odometer(body_type)
    localization.odom.orientation[:] = localization.odometer.orientation
    localization.ball.position[:] = _CENTRE_SPOT
    start_pose_filter(localization.pose, seed)
    seed_chance(localization.chance, seed, 1)
    return localization


@compiled
def step_localization(localization: Localization, joints: Joints, imu: Imu, odom: Odometry) -> None:
    """Call every cycle."""
    step_odometry(localization.odometer, joints, imu, localization.odom)
    localization.cycles += 1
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
    vote: Vote,
    pose: Pose,
    ball: Ball,
    players: Players,
    say: Text,
) -> None:
    """Call with each image, after `step_localization`."""
    _predict(localization, game.number, players)
    head = torso_from_camera(localization.odometer.body, joints.angles)
    if math.isfinite(length(head.position)):
        weigh_particles(localization.pose, localization.parameters.pose, vision, head)
        camera = camera_of(localization.pose.particles[0], head)
        _carry_ball_along(localization.ball, localization.pose)
        _look_for_ball(localization.ball, vision, camera, localization.chance)
        see_players(localization.others, vision, camera, game.number, localization.chance)
    _listen(localization, hear, game.number)
    phase = phase_of(game.play_mode)
    if phase in (Phase.BEFORE_KICK_OFF, Phase.KICK_OFF) and localization.ball.unseen > 0.0:
        _expect_kick_off(localization.ball)
    report_pose(localization.pose, pose)
    report_ball(localization.ball, ball)
    report_players(localization.others, players)
    _speak(localization, game, pose, vote, say)


@compiled
def reset_pose(localization: Localization, x: float, y: float, heading: float) -> None:
    """Believe that the robot stands there, until the camera says otherwise."""
    if math.hypot(x, y) < 100.0 and math.isfinite(heading):
        reset_particles(localization.pose, x, y, heading)


@compiled
def _predict(localization: Localization, own_number: int, last_players: Players) -> None:
    parameters, odom = localization.parameters, localization.odom
    seconds = localization.cycles * CYCLE
    own_way = length(vector(odom.velocity)) * seconds
    move_particles(localization.pose, parameters.pose, localization.odometer, odom, seconds)
    move_ball(localization.ball, parameters.ball, localization.cycles, own_way)
    if own_number != GOALIE:  # A guess must not set off a dive.
        guess_kicks(localization.ball, parameters.ball, last_players, seconds, localization.chance)
    move_players(localization.others, parameters.players, seconds, localization.chance)
    localization.cycles = 0


@compiled
def _carry_ball_along(ball: BallFilter, pose_filter: PoseFilter) -> None:
    """The image has corrected the own pose. A ball that was seen lately moves with it."""
    before, after = pose_filter.predicted, pose_filter.particles[0]
    if not are_alike(before, after):
        ball.unseen += _BALL_TIE  # The robot was carried off, and the ball was not.
    if ball.unseen < _BALL_TIE:
        turn = about(Z_AXIS, gap_between(before, after)[2])
        x, y, _ = rotate(turn, torso_of(before).position)
        shift_ball(ball, Frame((after.position[0] - x, after.position[1] - y, 0.0), turn))


@compiled
def _look_for_ball(ball: BallFilter, vision: Vision, camera: Frame, chance: Chance) -> None:
    for index in range(vision.count):
        sighting = vision.sightings[index]
        if sighting.kind == Seen.BALL.value and is_usable(point_of(sighting)):
            see_ball(ball, camera, point_of(sighting))
            return
    miss_ball(ball, camera, chance)


@compiled
def _expect_kick_off(ball: BallFilter) -> None:
    """The ball lies on the centre spot. An estimate that agrees is better, seen from here."""
    if math.hypot(ball.position[0], ball.position[1]) > 0.1:
        put_ball(ball, _CENTRE_SPOT, ZERO, 0.0)
        ball.level.value = 0.02**2
    ball.wander = 0.0
    gather(ball.cloud)


@compiled
def _listen(localization: Localization, hear: Text, own_number: int) -> None:
    message = localization.message
    for start in range(hear.length):
        if read_message(hear, start, message) and message.number != own_number:
            others, number = localization.others, message.number
            hear_player(others, number, message.x, message.y, message.fallen, message.vote)
            if message.ball_spread < 0.9 * NO_BALL:  # The factor allows for rounding.
                _hear_of_ball(localization.ball, message)


@compiled
def _hear_of_ball(ball: BallFilter, message: Message) -> None:
    """The ball has rolled on while the message was under way."""
    said_at = (message.ball_x, message.ball_y, RESTING_HEIGHT)
    now_at, velocity = ball_after(said_at, (message.ball_vx, message.ball_vy, 0.0), DELAY)
    hear_ball(ball, now_at, velocity, message.ball_spread + CYCLE * length(velocity))


@compiled
def _speak(localization: Localization, game: GameState, pose: Pose, vote: Vote, say: Text) -> None:
    clock_runs = game.game_time != localization.game_time
    localization.game_time, say.length = game.game_time, 0
    own_spread = math.sqrt(pose.covariance[0, 0] + pose.covariance[1, 1])
    able = (
        localization.parameters.talk and own_spread < _SURE_ENOUGH and 0 < game.number <= TEAM_SIZE
    )
    if not (able and is_turn_of(game.number, game.game_time, clock_runs, localization.chance)):
        return
    message, ball = localization.message, localization.ball
    message.number, message.fallen = game.number, pose.position[2] < _FALLEN_HEIGHT
    message.x, message.y = pose.position[0], pose.position[1]
    message.heading, message.vote = heading_of(rotation(pose.orientation)), vote.code
    message.ball_x, message.ball_y = ball.position[0], ball.position[1]
    message.ball_vx, message.ball_vy = ball.velocity[0], ball.velocity[1]
    # Only own sightings are told, so that a stale one cannot go round and round.
    message.ball_spread = spread_of(ball) + own_spread if ball.unseen < _BALL_NEWS else NO_BALL
    write_message(message, say)
