"""The bridge without ROS or sockets: percepts to topics, and topics to actions."""

import math

import numpy as np

from nao_bridge.pid import Pid, PidParameters, control
from nao_bridge.wire import (
    ACTION_DECIMALS,
    JOINT_SIGNS,
    Action,
    Percept,
    Speaker,
    from_server_axes,
    rounded,
)
from nao_model.bodies import Body, make_body
from nao_model.compiled import compiled
from nao_model.field import OPPOSITE_LANDMARK
from nao_model.game import Side
from nao_model.geometry import scale, store, vector
from nao_model.joints import JOINTS
from nao_model.parameters import Parameters, parameter
from nao_model.records import Floats, Record, array
from nao_model.topics import (
    GameState,
    Imu,
    Joints,
    PassRequest,
    PoseRequest,
    Seen,
    Text,
    Vision,
    requested_heading,
)

_SPACE = ord(" ")


class BridgeParameters(Parameters):
    deadline: float = parameter(1.0, "s", (0.001, 1e6), "Longest wait for a cycle's commands")
    patience: float = parameter(22.0, "s", (0.1, 1e6), "Longest wait for a lost or silent server")
    pid: PidParameters


class Bridge(Record):
    parameters: BridgeParameters
    body: Body
    pid: Pid
    angles: Floats = array(JOINTS)
    game: GameState  # Its number stays 0 until the server has accepted the player.
    heard: Text


def new_bridge(parameters: BridgeParameters, body_type: int) -> Bridge:
    bridge = Bridge.new()
    bridge.parameters, bridge.body = parameters, make_body(body_type)
    return bridge


@compiled
def sense(bridge: Bridge, percept: Percept, joints: Joints, imu: Imu) -> None:
    """Take in the percept of every cycle."""
    for joint in range(JOINTS):
        bridge.angles[joint] = JOINT_SIGNS[joint] * math.radians(percept.joint_angles[joint])
    joints.active = True
    store(joints.angles, bridge.angles)
    store(imu.spin, scale(from_server_axes(vector(percept.gyro)), math.pi / 180))
    store(imu.acceleration, from_server_axes(vector(percept.acceleration)))
    if percept.number > 0:
        bridge.game.number, bridge.game.side = percept.number, percept.side
    _append(bridge.heard, percept.heard[Speaker.TEAMMATE].message)


@compiled
def report(bridge: Bridge, percept: Percept, vision: Vision, game: GameState, hear: Text) -> None:
    """Fill the topics that go out at the camera's rate. Call after `sense`."""
    game.play_mode, game.game_time = percept.play_mode, percept.game_time
    game.score_left, game.score_right = percept.score_left, percept.score_right
    game.number, game.side = bridge.game.number, bridge.game.side
    _convert_image(percept, game.side, vision)
    hear.length = 0
    _append(hear, bridge.heard)
    bridge.heard.length = 0


@compiled
def act(bridge: Bridge, joint_commands: Joints, action: Action) -> None:
    """Start this cycle's action. Without active commands, the joints hold still."""
    pid = bridge.pid
    control(pid, bridge.parameters.pid, bridge.body, bridge.angles, joint_commands.angles)
    for joint in range(JOINTS):
        if not joint_commands.active:
            pid.speeds[joint] = 0.0
        action.commanded[joint] = joint < bridge.body.joint_count
        speed = JOINT_SIGNS[joint] * pid.speeds[joint]
        action.joint_speeds[joint] = rounded(speed, ACTION_DECIMALS)
    action.wants_beam = action.wants_pass = False
    action.say.length = 0


@compiled
def request(say: Text, beam: PoseRequest, pass_request: PassRequest, action: Action) -> None:
    """Add what comes at the camera's rate to an action. Call after `act`."""
    heading = math.degrees(requested_heading(beam))
    action.wants_beam = beam.active and math.isfinite(beam.x + beam.y + heading)
    for index, value in enumerate((beam.x, beam.y, heading)):
        action.beam[index] = rounded(value, ACTION_DECIMALS)
    action.wants_pass = pass_request.active
    _append(action.say, say)


@compiled
def _convert_image(percept: Percept, side: int, vision: Vision) -> None:
    vision.count = percept.sighting_count
    for index in range(percept.sighting_count):
        polar, point = percept.sightings[index], vision.sightings[index]
        azimuth, elevation = math.radians(polar.azimuth), math.radians(polar.elevation)
        level_distance = polar.distance * math.cos(elevation)
        point.x = np.float32(level_distance * math.cos(azimuth))
        point.y = np.float32(level_distance * math.sin(azimuth))
        point.z = np.float32(polar.distance * math.sin(elevation))
        turned_round = polar.kind == Seen.LANDMARK and side == Side.RIGHT
        point.kind = np.int32(polar.kind)
        point.id = np.int32(OPPOSITE_LANDMARK[polar.id] if turned_round else polar.id)


@compiled
def _append(text: Text, more: Text) -> None:
    """Add `more` to `text`, after a space, if there is room."""
    start = text.length + 1 if text.length else 0
    if more.length == 0 or start + more.length > len(text.characters):
        return
    text.characters[text.length] = _SPACE
    for index in range(more.length):
        text.characters[start + index] = more.characters[index]
    text.length = start + more.length
