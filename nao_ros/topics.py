"""The topics that join a player's nodes. docs/topics.md describes them."""

from typing import NamedTuple

from nao_model.joints import JOINTS
from nao_ros import messages
from nao_ros.codecs import Cloud, Codec, Form, Numbers, Status, Words


class Topic(NamedTuple):
    name: str
    source: str  # the node that publishes it
    conversion: messages.Conversion
    frame: str | None
    codec_class: type[Codec] = Numbers
    # Nobody waits for a lasting topic. It is sent when it changes, and counts until the next time.
    lasting: bool = False

    def new_codec(self, joint_count: int = JOINTS) -> Codec:
        # What tools match against a URDF names only the joints that this body has.
        own_joints_only = self in (JOINT_STATES, JOINT_COMMANDS)
        form = Form(self.conversion, self.frame, joint_count if own_joints_only else JOINTS)
        return self.codec_class(form)


JOINT_STATES = Topic("joint_states", "bridge", messages.JOINTS, "")
IMU = Topic("imu", "bridge", messages.IMU, "torso")
VISION = Topic("vision", "bridge", messages.VISION, "camera", Cloud)
GAME_STATE = Topic("game_state", "bridge", messages.GAME_STATE, "", Status)
HEAR = Topic("hear", "bridge", messages.TEXT, None, Words)

ODOM = Topic("odom", "localization", messages.ODOMETRY, "odom")
POSE = Topic("pose", "localization", messages.POSE, "map")
BALL = Topic("ball", "localization", messages.BALL, "map")
PLAYERS = Topic("players", "localization", messages.PLAYERS, "map", Cloud)
SAY = Topic("say", "localization", messages.TEXT, None, Words)

WALK_REQUEST = Topic("walk_request", "behavior", messages.VELOCITY, "base_footprint")
DRIBBLE_REQUEST = Topic("dribble_request", "behavior", messages.VELOCITY, "base_footprint")
KICK_REQUEST = Topic("kick_request", "behavior", messages.POINT_REQUEST, "map")
DIVE_REQUEST = Topic("dive_request", "behavior", messages.POINT_REQUEST, "base_footprint")
LOOK_REQUEST = Topic("look_request", "behavior", messages.POINT_REQUEST, "map")
BEAM = Topic("beam", "behavior", messages.POSE_REQUEST, "map")
PASS_REQUEST = Topic("pass_request", "behavior", messages.PASS_REQUEST, "map")
VOTE = Topic("vote", "behavior", messages.VOTE, "", Status, lasting=True)

APPROACH = Topic("approach", "kick", messages.POSE_REQUEST, "odom")
KICK_TARGETS = Topic("kick_targets", "kick", messages.JOINTS, "")
WALK_TARGETS = Topic("walk_targets", "walk", messages.JOINTS, "")

JOINT_COMMANDS = Topic("joint_commands", "motion", messages.JOINTS, "")
MOTION_STATE = Topic("motion_state", "motion", messages.MOTION_STATE, "", Status)

WALK_ABILITY = Topic("walk_ability", "walk", messages.WALK_ABILITY, "", Status, lasting=True)
KICK_ABILITY = Topic("kick_ability", "kick", messages.KICK_ABILITY, "", Status, lasting=True)
MOTION_ABILITY = Topic(
    "motion_ability", "motion", messages.MOTION_ABILITY, "", Status, lasting=True
)

TOPICS = tuple(each for each in tuple(globals().values()) if isinstance(each, Topic))
