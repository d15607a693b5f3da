"""A whole player without ROS: the six cores, called in the order in which their topics flow."""

from collections.abc import Collection, Sequence

from nao_behavior.core import decide, note_abilities
from nao_behavior.mind import Behavior, new_behavior
from nao_behavior.parameters import BehaviorParameters
from nao_behavior.planners.slot import warm_up_planner
from nao_bridge.core import Bridge, BridgeParameters, act, new_bridge, report, request, sense
from nao_bridge.wire import Action, Percept
from nao_kick.choice import KickParameters
from nao_kick.core import Kick, new_kick, plan_kick, step_kick
from nao_localization.core import (
    Localization,
    LocalizationParameters,
    new_localization,
    observe,
    step_localization,
)
from nao_model import topics
from nao_model.compiled import compiled, compiled_with
from nao_model.config import Setting, check_settings, load_parameters
from nao_model.lineup import Member, namespace
from nao_model.orders import give_order
from nao_model.parameters import Parameters
from nao_model.records import Record
from nao_motion.core import (
    Motion,
    MotionParameters,
    new_motion,
    plan_motion,
    report_motion,
    step_motion,
)
from nao_walk.core import new_walk, plan_walk, step_walk
from nao_walk.state import Walk, WalkParameters

NODE_PARAMETERS: dict[str, type[Parameters]] = {
    "bridge": BridgeParameters,
    "localization": LocalizationParameters,
    "behavior": BehaviorParameters,
    "kick": KickParameters,
    "walk": WalkParameters,
    "motion": MotionParameters,
}


class Topics(Record):
    """The latest message on each of a player's topics."""

    joint_states: topics.Joints
    imu: topics.Imu
    vision: topics.Vision
    game_state: topics.GameState
    hear: topics.Text
    odom: topics.Odometry
    pose: topics.Pose
    ball: topics.Ball
    players: topics.Players
    say: topics.Text
    walk_request: topics.Velocity
    dribble_request: topics.Velocity
    kick_request: topics.PointRequest
    dive_request: topics.PointRequest
    look_request: topics.PointRequest
    vote: topics.Vote
    beam: topics.PoseRequest
    pass_request: topics.PassRequest
    approach: topics.PoseRequest
    walk_targets: topics.Joints
    kick_targets: topics.Joints
    joint_commands: topics.Joints
    motion_state: topics.MotionState
    walk_ability: topics.WalkAbility
    kick_ability: topics.KickAbility
    motion_ability: topics.MotionAbility


class LeftOut(Record):
    """The parts that do not run. Without `vision`, localization gives odometry alone."""

    localization: bool
    vision: bool
    behavior: bool
    kick: bool
    walk: bool
    motion: bool


class Player(Record):
    bridge: Bridge
    localization: Localization
    behavior: Behavior
    kick: Kick
    walk: Walk
    motion: Motion
    topics: Topics
    without: LeftOut


def check_player_settings(settings: Sequence[Setting], members: Sequence[Member]) -> None:
    """Refuse what is wrong for these players, before any of them starts."""
    check_settings(settings, NODE_PARAMETERS, [namespace(each) for each in members])
    names = {each.name for each in settings}
    for each in members:
        if names & WalkParameters.declared().keys():
            _check_policies(each, settings)
        if names & BehaviorParameters.declared().keys():
            _check_planner(each, settings)


def _check_policies(member: Member, settings: Sequence[Setting]) -> None:
    """A new walk reads their files."""
    body_type, where = member.body_type, namespace(member)
    new_walk(load_parameters(WalkParameters, "walk", body_type, settings, where), body_type)


def _check_planner(member: Member, settings: Sequence[Setting]) -> None:
    """Only the planner can tell whether its file suits its other parameters."""
    body_type, where = member.body_type, namespace(member)
    chosen = load_parameters(BehaviorParameters, "behavior", body_type, settings, where)
    shipped = load_parameters(BehaviorParameters, "behavior", body_type)
    if chosen.planner != shipped.planner:  # Compiling ours would only cost time here.
        warm_up_planner(new_behavior(chosen, body_type))


def new_player(
    member: Member, settings: Sequence[Setting] = (), without: Collection[str] = ()
) -> Player:
    body_type, where = member.body_type, namespace(member)
    player = Player.new()

    def load[Kind: Parameters](kind: type[Kind], node: str) -> Kind:
        return load_parameters(kind, node, body_type, settings, where)

    player.bridge = new_bridge(load(BridgeParameters, "bridge"), body_type)
    player.localization = new_localization(
        load(LocalizationParameters, "localization"), body_type, member.seed
    )
    player.behavior = new_behavior(load(BehaviorParameters, "behavior"), body_type)
    player.kick = new_kick(load(KickParameters, "kick"), body_type)
    player.walk = new_walk(load(WalkParameters, "walk"), body_type)
    player.motion = new_motion(load(MotionParameters, "motion"), body_type)
    for part in without:
        setattr(player.without, part, True)
    return player


@compiled
def order_player(player: Player, task: int, x: float, y: float, turn: float) -> None:
    """What a message on `cmd_vel`, `goal_pose` or `kick_target` does."""
    give_order(player.walk.order, task, x, y, turn)
    give_order(player.kick.order, task, x, y, turn)


@compiled
def step_player(player: Player, percept: Percept, action: Action) -> None:
    """Answer one percept."""
    perceive(player, percept)
    if not player.without.walk:
        step_walk(player.walk, player.topics.odom, player.topics.walk_targets)
    drive(player, percept, action)


@compiled
def perceive(player: Player, percept: Percept) -> None:
    """All that comes before the walk's step."""
    t, without = player.topics, player.without
    sense(player.bridge, percept, t.joint_states, t.imu)
    if not without.localization:
        step_localization(player.localization, t.joint_states, t.imu, t.odom)
    if percept.has_image:
        report(player.bridge, percept, t.vision, t.game_state, t.hear)
        _think(player)


@compiled
def drive(player: Player, percept: Percept, action: Action) -> None:
    """All that comes after the walk's step."""
    t, without = player.topics, player.without
    if not without.kick:
        step_kick(player.kick, t.odom, t.walk_targets, t.kick_targets)
    if not without.motion:
        targets = (t.walk_targets, t.kick_targets)
        step_motion(player.motion, t.joint_states, t.imu, t.odom, *targets, t.joint_commands)
    act(player.bridge, t.joint_commands, action)
    if percept.has_image:
        if not without.motion:
            report_motion(player.motion, t.motion_state, t.motion_ability)
        request(t.say, t.beam, t.pass_request, action)


@compiled_with(inline="always")  # Each level of calls compiles all that lies below it again.
def _think(player: Player) -> None:
    """The steps that run at the camera's rate."""
    t, without = player.topics, player.without
    pose, ball, players, state = t.pose, t.ball, t.players, t.motion_state
    if not (without.localization or without.vision):
        news = (t.joint_states, t.vision, t.game_state, t.hear, t.vote)
        observe(player.localization, *news, pose, ball, players, t.say)
    if not without.behavior:
        note_abilities(player.behavior, t.walk_ability, t.kick_ability, t.motion_ability)
        to_body = (
            t.walk_request,
            t.dribble_request,
            t.kick_request,
            t.dive_request,
            t.look_request,
        )
        to_others = (t.beam, t.pass_request, t.vote)
        decide(player.behavior, t.game_state, pose, ball, players, state, *to_body, *to_others)
    if not without.kick:
        beliefs = (pose, ball, players, t.odom, state)
        plan_kick(player.kick, t.kick_request, *beliefs, t.approach, t.kick_ability)
    if not without.walk:
        requests = (t.walk_request, t.dribble_request, t.approach)
        plan_walk(player.walk, *requests, pose, ball, t.odom, state, t.walk_ability)
    if not without.motion:
        plan_motion(player.motion, pose, ball, players, t.look_request, t.dive_request)
