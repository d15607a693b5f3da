"""The *runner*, or learned engine: a policy adds residuals to plain stepping, in every cycle."""

import math

from nao_model.bodies import Body
from nao_model.compiled import compiled
from nao_model.field import CYCLE
from nao_model.geometry import (
    Z_AXIS,
    Rotation,
    Vector,
    about,
    clamp,
    compose,
    heading_of,
    mix,
    rotate,
    rotation,
    scale,
    store,
    subtract,
    unrotate,
    vector,
)
from nao_model.joints import JOINTS, SIDE_SIGN
from nao_model.kinematics import torso_from_sole
from nao_model.parameters import Parameters, file_parameter, parameter
from nao_model.records import Bytes, Floats, Record, array
from nao_model.topics import Odometry, Velocity
from nao_walk.dribbling import Dribble
from nao_walk.observation import LIMB_JOINTS, Limb, Observation, Residuals
from nao_walk.stepping import (
    LIMBS,
    NEUTRAL,
    STEP_TIME,
    limb_offsets,
    move_limb,
    plain_step,
    sign_of,
)

SMOOTHING = 0.2  # share of a new velocity that the running average takes each cycle
ROUNDNESS = 1.4  # the norm in which the top speeds combine
TEMPO_RANGE = 0.5  # A policy makes a step up to e to this power quicker or slower.
# These are for the forward, left and turn speed.
LEAD = (0.35, 0.25, 2.0)  # Plain steps are for a speed at most this far from the present one.
FINE = (0.3, 0.3, 1.0)  # a shortfall that is still small


class RunnerParameters(Parameters):
    run_policy: Bytes = file_parameter("A policy from `nao learn run`; empty for ours")
    dribble_policy: Bytes = file_parameter("A policy from `nao learn dribble`; empty for ours")
    forward: float = parameter(3.6, "m/s", (0.1, 5.0), "Top speed forward")
    backward: float = parameter(2.0, "m/s", (0.1, 3.0), "Top speed backward")
    sideways: float = parameter(1.6, "m/s", (0.1, 3.0), "Top speed sideways")
    turn: float = parameter(7.0, "rad/s", (0.3, 10.0), "Top rate of turn")
    dribble: float = parameter(2.2, "m/s", (0.0, 3.0), "Top speed with the ball; 0: only run at it")
    braking: float = parameter(2.0, "m/s²", (0.3, 6.0), "What plans may count on")
    trim_gain: Floats = parameter(
        [1.5, 1.5, 4.0], "1/s", (0, 10), "Forward, left and turn: how fast a shortfall is made up"
    )
    most_trim: Floats = parameter(
        [0.6, 0.2, 1.5], "", (0, 3), "The most that is added for it, in m/s or rad/s"
    )
    hand_over: float = parameter(
        0.6, "m", (0.2, 3.0), "The pendulum makes these last steps to a kick"
    )


class Runner(Record):
    running: bool  # False while the pendulum has the legs.
    swing: int  # the side that is in the air
    phase: float  # share of the step that is over
    # Forward, left and turn speeds.
    velocity: Floats = array(3)
    usual: Floats = array(3)  # its running average
    wanted: Floats = array(3)  # within the top speeds, and with the trim
    trim: Floats = array(3)  # the sum of what a policy has fallen short by
    angles: Floats = array(JOINTS)  # the last targets, from either engine
    angles_before: Floats = array(JOINTS)
    observation: Observation
    residuals: Residuals


@compiled
def follow_torso(runner: Runner, odom: Odometry) -> None:
    level = _level_from_torso(odom)
    forward, left, _ = rotate(level, vector(odom.velocity))
    store(runner.velocity, (forward, left, rotate(level, vector(odom.spin))[2]))
    for axis in range(3):
        runner.usual[axis] = mix(runner.usual[axis], runner.velocity[axis], SMOOTHING)


@compiled
def start_running(runner: Runner, swing: int) -> None:
    runner.running, runner.swing, runner.phase, runner.residuals.tempo = True, swing, 0.0, 0.0
    store(runner.wanted, subtract(vector(runner.wanted), vector(runner.trim)))
    store(runner.trim, (0.0, 0.0, 0.0))


@compiled
def advance_runner(runner: Runner) -> bool:
    """Move on by one cycle. Returns whether the feet have changed roles."""
    runner.phase += CYCLE / STEP_TIME * math.exp(TEMPO_RANGE * runner.residuals.tempo)
    if runner.phase < 1.0:
        return False
    runner.phase, runner.swing = runner.phase - 1.0, 1 - runner.swing
    return True


@compiled
def steer_runner(runner: Runner, top: RunnerParameters, wanted: Velocity, trims: bool) -> None:
    """Set `runner.wanted`: the request within the top speeds and, if it `trims`, plus the trim."""
    # One factor for all three parts keeps the direction, and the radius of a curve.
    along = top.forward if wanted.forward > 0 else top.backward
    load = math.pow(abs(wanted.forward) / along, ROUNDNESS)
    load += math.pow(abs(wanted.left) / top.sideways, ROUNDNESS)
    load += math.pow(abs(wanted.turn) / top.turn, ROUNDNESS)
    factor = 1 / max(math.pow(load, 1 / ROUNDNESS), 1.0)
    asked = scale((wanted.forward, wanted.left, wanted.turn), factor)
    for axis in range(3):
        # What was missing from another request says nothing about this one.
        trims &= abs(asked[axis] - runner.wanted[axis] + runner.trim[axis]) < FINE[axis]
    for axis in range(3):
        shortfall, most = asked[axis] - runner.usual[axis], top.most_trim[axis] if trims else 0.0
        if abs(shortfall) < 2 * FINE[axis]:  # A large one only means that it is still speeding up.
            runner.trim[axis] += top.trim_gain[axis] * CYCLE * shortfall
        runner.trim[axis] = clamp(runner.trim[axis], -most, most)
        runner.wanted[axis] = asked[axis] + runner.trim[axis]


@compiled
def observe(runner: Runner, body: Body, odom: Odometry, dribble: Dribble) -> None:
    """Fill `runner.observation`. Its factors bring each number to about 1."""
    seen, flip, angle = runner.observation, SIDE_SIGN[runner.swing], math.pi * runner.phase
    orientation = rotation(odom.orientation)
    store(seen.clock, (math.sin(angle), math.cos(angle), math.sin(2 * angle), math.cos(2 * angle)))
    seen.body_type[body.body_type] = 1.0
    _set_pair(seen.up, scale(unrotate(orientation, Z_AXIS), 5.0), flip)
    seen.height = 20 * (odom.position[2] - 0.36)
    seen.climb = 3 * rotate(orientation, vector(odom.velocity))[2]
    store(seen.spin, scale((flip * odom.spin[0], odom.spin[1], flip * odom.spin[2]), 0.4))
    _set_pair(seen.velocity, vector(runner.velocity), flip)
    for axis, factor in enumerate((1.0, flip, 0.3 * flip)):
        seen.usual_velocity[axis] = factor * runner.usual[axis]
        seen.wanted[axis] = factor * runner.wanted[axis]
        shortfall = (runner.wanted[axis] - runner.usual[axis]) / FINE[axis]
        seen.shortfall[axis] = math.copysign(1.0, factor) * math.tanh(shortfall)
    level = _level_from_torso(odom)
    for role, side in enumerate((runner.swing, 1 - runner.swing)):
        x, y, z = rotate(level, torso_from_sole(body, runner.angles, side).position)
        beside, height = SIDE_SIGN[side] * y, z + odom.position[2]
        store(seen.limbs[role].sole, (10 * x, 15 * (beside - 0.07), 25 * height))
        _observe_joints(runner, side, seen.limbs[role])
    shown = 1.0 if dribble.active else 0.0
    _set_pair(seen.ball, scale(subtract(vector(dribble.ball), (0.25, 0.0, 0.0)), 8 * shown), flip)
    relative = subtract(vector(dribble.ball_velocity), vector(runner.usual))
    _set_pair(seen.ball_velocity, scale(relative, 1.5 * shown), flip)
    _set_pair(seen.ball_wanted, scale(vector(dribble.wanted), shown), flip)


@compiled
def pose_runner(runner: Runner, body: Body, angles: Floats) -> None:
    """Move `angles` on from the last targets, by `runner.residuals`."""
    pace = _pace(runner, 0), _pace(runner, 1), _pace(runner, 2)
    store(angles, runner.angles)
    for role, side in enumerate((runner.swing, 1 - runner.swing)):
        plain = plain_step(pace, runner.phase, side, role == 0)
        move_limb(body, side, limb_offsets(plain, runner.residuals.limbs[role]), angles)


@compiled
def note_targets(runner: Runner, angles: Floats) -> None:
    store(runner.angles_before, runner.angles)
    store(runner.angles, angles)


@compiled
def _level_from_torso(odom: Odometry) -> Rotation:
    orientation = rotation(odom.orientation)
    return compose(about(Z_AXIS, -heading_of(orientation)), orientation)


@compiled
def _pace(runner: Runner, axis: int) -> float:
    usual = runner.usual[axis]
    return usual + clamp(runner.wanted[axis] - usual, -LEAD[axis], LEAD[axis])


@compiled
def _observe_joints(runner: Runner, side: int, limb: Limb) -> None:
    for index in range(LIMB_JOINTS):
        joint = LIMBS[side, index]
        sign, angle = sign_of(side, joint), runner.angles[joint]
        limb.angles[index] = 3 * (sign * angle - NEUTRAL[index])
        limb.speeds[index] = clamp(8 * sign * (angle - runner.angles_before[joint]), -2.0, 2.0)


@compiled
def _set_pair(pair: Floats, value: Vector, flip: float) -> None:
    pair[0], pair[1] = value[0], flip * value[1]
