"""What the learned dribble knows of the ball between two images, and when it has the ball."""

import math

from nao_model.ball import ball_after
from nao_model.compiled import compiled
from nao_model.field import CYCLE
from nao_model.geometry import Vector, clamp, store, turned, vector
from nao_model.records import Floats, Record, array
from nao_model.steering import place_in, place_of
from nao_model.topics import Ball, Odometry, Pose, Velocity

# To start a dribble, and to go on with one: the ball's greatest distance, how far ahead it is at
# least, and the widest angle from straight ahead to the way that it should go.
TO_TAKE, TO_KEEP = (0.7, 0.12, 1.0), (1.0, -0.05, 2.2)  # m, m, rad
MOST_SPREAD = 0.3  # m, of the ball's estimate
STAND_OFF = 0.2  # m behind the ball
GAIN, TURN_GAIN = 3.0, 4.0  # 1/s
LANE = 0.15  # m to the side of the ball, at which the rough steering stops pushing


class Dribble(Record):
    active: bool
    known: bool
    just_seen: bool  # from an image until the end of that cycle
    # These three are in `base_footprint`, where that was at `place` in `odom`.
    place: Floats = array(3)
    ball: Floats = array(3)
    ball_velocity: Floats = array(3)
    wanted: Floats = array(3)  # the velocity that the ball should have


@compiled
def note_ball(
    dribble: Dribble, request: Velocity, top_speed: float, pose: Pose, ball: Ball, odom: Odometry
) -> None:
    """With each image: take the ball and the request into `base_footprint`."""
    robot = place_of(pose.position, pose.orientation)
    x, y, _ = place_in(robot, vector(ball.position))
    store(dribble.place, place_of(odom.position, odom.orientation))
    store(dribble.ball, (x, y, ball.position[2]))
    store(dribble.ball_velocity, _turned(vector(ball.velocity), -robot[2]))
    share = min(top_speed / max(math.hypot(request.forward, request.left), 1e-9), 1.0)
    store(dribble.wanted, (share * request.forward, share * request.left, 0.0))
    dribble.known, dribble.just_seen = ball.variance < MOST_SPREAD**2, True


@compiled
def follow_ball(dribble: Dribble, odom: Odometry) -> None:
    """Every cycle: let the ball roll on, allow for our own motion, and see if we have it."""
    place = place_of(odom.position, odom.orientation)
    moved = place_in(vector(dribble.place), place)
    ball, velocity = vector(dribble.ball), vector(dribble.ball_velocity)
    if not dribble.just_seen:
        ball, velocity = ball_after(ball, velocity, CYCLE)
    dribble.just_seen = False
    x, y, _ = place_in(moved, ball)
    store(dribble.place, place)
    store(dribble.ball, (x, y, ball[2]))
    store(dribble.ball_velocity, _turned(velocity, -moved[2]))
    store(dribble.wanted, _turned(vector(dribble.wanted), -moved[2]))
    farthest, least_ahead, widest = TO_KEEP if dribble.active else TO_TAKE
    forward, left, _ = vector(dribble.wanted)
    asked = math.hypot(forward, left) > 0 and abs(math.atan2(left, forward)) < widest
    dribble.active = asked and dribble.known and math.hypot(x, y) < farthest and x > least_ahead


@compiled
def steer_roughly(dribble: Dribble, velocity: Velocity) -> None:
    """Get behind the ball and push. It gives a policy that has only run so far a start."""
    forward, left, _ = vector(dribble.wanted)
    direction, speed = math.atan2(left, forward), math.hypot(forward, left)
    ahead, aside = turned(dribble.ball[0], dribble.ball[1], -direction)
    lined_up = clamp(1 - (aside / LANE) ** 2, 0.0, 1.0)
    along = min(GAIN * (ahead - STAND_OFF) + speed * lined_up, speed + 0.5)
    velocity.forward, velocity.left = turned(along, GAIN * aside, direction)
    velocity.turn = TURN_GAIN * direction


@compiled
def _turned(value: Vector, angle: float) -> Vector:
    x, y = turned(value[0], value[1], angle)
    return x, y, value[2]
