"""When the learned engine leaves the legs to the pendulum, and takes them back.

The pendulum stands, and makes the last steps to a kick, since the kicks are learned on its steps.
"""

from nao_model.compiled import compiled
from nao_model.geometry import lean_of, rotation, vector
from nao_model.joints import JOINTS
from nao_model.records import Floats
from nao_model.steering import means_stand, scale_velocity
from nao_model.topics import Odometry
from nao_walk.dribbling import steer_roughly
from nao_walk.pendulum import fall_into_step
from nao_walk.runner import Runner, steer_runner
from nao_walk.sets import chosen_gait, start_pendulum_step
from nao_walk.state import Engine, GaitSet, Walk
from nao_walk.wishes import CALM, CALM_MARGIN, choose_velocity, is_approaching, way_to_kick

CALM_TILT, STUMBLING_TILT = 0.2, 0.3  # rad
AT_THE_FEET = 0.8  # m
# The runner takes the legs back only this many times as far from a kick as it gave them up.
TAKE_BACK = 1.8
SEAM_FADING = 0.75  # per cycle


@compiled
def choose_engine(walk: Walk, odom: Odometry) -> None:
    """Steer the runner. If the pendulum is needed, the runner slows down for it."""
    settings, wanted = walk.parameters.learned, walk.wanted
    choose_velocity(walk, odom)
    if walk.dribble.active:
        steer_roughly(walk.dribble, wanted)
    standing = means_stand(wanted)
    reach = settings.hand_over * (1.0 if walk.runner.running else TAKE_BACK)
    at_kick = is_approaching(walk) and way_to_kick(walk, odom) < reach
    walk.needs_pendulum = standing or at_kick or walk.parameters.engine == Engine.PENDULUM
    if walk.needs_pendulum:
        excess = max(
            abs(wanted.forward) / CALM[0], abs(wanted.left) / CALM[1], abs(wanted.turn) / CALM[2]
        )
        scale_velocity(wanted, min(CALM_MARGIN / max(excess, 1e-9), 1.0))
    steer_runner(walk.runner, settings, wanted, not (walk.needs_pendulum or walk.dribble.active))


@compiled
def needs_runner(walk: Walk, odom: Odometry) -> bool:
    """Whether the runner should take the legs from the pendulum.

    It is better at catching a stumble. But its long steps would kick a ball at our feet, and after
    a save that sends it into our goal.
    """
    stumbles = lean_of(rotation(odom.orientation)) > STUMBLING_TILT
    return not walk.needs_pendulum or (stumbles and not walk.ball_at_feet)


@compiled
def is_calm(runner: Runner, odom: Odometry) -> bool:
    forward, left, turn = vector(runner.usual)
    slow = abs(forward) < CALM[0] and abs(left) < CALM[1] and abs(turn) < CALM[2]
    return slow and lean_of(rotation(odom.orientation)) < CALM_TILT


@compiled
def hand_to_pendulum(walk: Walk, odom: Odometry) -> None:
    runner = walk.runner
    runner.running, walk.just_handed_over = False, True
    walk.gait_set = GaitSet.POSITIONING if walk.near_ball else GaitSet.GO_TO_TARGET
    walk.gait = chosen_gait(walk)
    landed, velocity = 1 - runner.swing, vector(runner.usual)
    fall_into_step(walk.pendulum, walk.gait, walk.body, odom, landed, velocity)
    start_pendulum_step(walk, odom)


@compiled
def hide_seam(walk: Walk, angles: Floats) -> None:
    """Ease from the runner's last pose into the pendulum's `angles`, so that no joint jumps."""
    for joint in range(JOINTS):
        if walk.just_handed_over:
            walk.seam[joint] = walk.runner.angles[joint] - angles[joint]
        walk.seam[joint] *= SEAM_FADING
        angles[joint] += walk.seam[joint]
    walk.just_handed_over = False
