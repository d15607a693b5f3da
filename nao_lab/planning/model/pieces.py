"""The model's parameters and state. Places and velocities are in the world, which is Blue's map."""

from nao_behavior.mind import Behavior
from nao_model import topics
from nao_model.chance import Chance
from nao_model.parameters import Parameters, parameter
from nao_model.records import Floats, Record, array


class ModelParameters(Parameters):
    """`nao learn model` fits all of these, from the defaults on."""

    forward: float = parameter(2.6, "m/s", (0.5, 4.0), "Top speed")
    backward: float = parameter(1.1, "m/s", (0.2, 2.5), "Top speed")
    sideways: float = parameter(1.2, "m/s", (0.2, 2.5), "Top speed")
    turn: float = parameter(4.5, "rad/s", (1.0, 8.0), "Top rate")
    acceleration: float = parameter(2.5, "m/s²", (0.5, 6.0), "The most")
    lag: float = parameter(0.25, "s", (0.06, 0.8), "Of the velocity behind a request")
    unrest: float = parameter(0.03, "m/s", (0.0, 0.2), "Noise on the velocity in an image")
    dribble_speed: float = parameter(1.4, "m/s", (0.4, 2.5), "Top speed with the ball")
    touch_speed: float = parameter(0.4, "m/s", (0.0, 1.5), "Of the ball, beyond the dribbler's")
    touch_spread: float = parameter(0.2, "rad", (0.0, 0.8), "Of a touch's direction")
    rounding_speed: float = parameter(0.6, "m/s", (0.2, 1.5), "In the last steps to a kick")
    lining_up: float = parameter(0.9, "s", (0.1, 2.5), "From standing behind the ball to the kick")
    kick_length: float = parameter(0.95, "", (0.6, 1.2), "Mean, as a share of the request")
    length_spread: float = parameter(0.12, "", (0.0, 0.4), "Of that share")
    kick_spread: float = parameter(0.07, "rad", (0.0, 0.3), "Of a kick's direction")
    loft: float = parameter(
        0.035, "rad/m", (0.0, 0.06), "Rise of a kick, per metre beyond a low one"
    )
    recovery: float = parameter(0.7, "s", (0.0, 2.5), "After a kick, falls included")
    radius: float = parameter(0.15, "m", (0.05, 0.3), "At which the ball meets a robot")
    rebound: float = parameter(0.3, "", (0.0, 0.9), "Share of the ball's speed that comes back")
    dive_reach: float = parameter(0.6, "m", (0.1, 1.0), "To the side")
    toppling: float = parameter(0.15, "s/m", (0.0, 0.8), "Chance of a fall, by a collision's speed")


class Messages(Record):
    """What behavior reads and fills, in the order of its arguments."""

    game: topics.GameState
    pose: topics.Pose
    ball: topics.Ball
    players: topics.Players
    motion: topics.MotionState
    walk: topics.Velocity
    dribble: topics.Velocity
    kick: topics.PointRequest
    dive: topics.PointRequest
    look: topics.PointRequest
    beam: topics.PoseRequest
    passing: topics.PassRequest
    vote: topics.Vote


class Piece(Record):
    behavior: Behavior
    messages: Messages
    sign: float  # 1 for Blue, and -1 for Red, whose map is turned round
    x: float
    y: float
    heading: float
    vx: float
    vy: float
    spin: float
    busy_for: float  # s, with a kick, a fall or a dive
    is_down: bool
    lined_up_for: float  # s
    dive: Floats = array(2)  # the direction in which it lies, or zeros


class Table(Record):
    """All but the pieces."""

    parameters: ModelParameters
    chance: Chance
    full_vision: bool
    images: int
    ball: Floats = array(3)
    ball_velocity: Floats = array(3)
    ball_roll: Floats = array(3)
    red_has_touched: bool
    call: int  # a `Call`
