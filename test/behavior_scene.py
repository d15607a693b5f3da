"""One player's behavior, shown a situation that is given by hand, in `map`."""

import math

from nao_behavior.core import decide
from nao_behavior.decision import Reason, Role
from nao_behavior.goalie import GoalieParameters
from nao_behavior.mind import new_behavior
from nao_behavior.parameters import BehaviorParameters
from nao_model import topics
from nao_model.ball import RESTING_HEIGHT
from nao_model.config import load_parameters, read_settings
from nao_model.field import IMAGE_TIME
from nao_model.game import PlayMode, Side
from nao_model.geometry import turned

# The tests describe decisions for these skills, whatever the shipped ones can do.
SKILLS = (
    *("walk_speed=1", "dribble_speed=0.8", "get_up_time=2", "dive_time=0.5"),
    *("kick_distance=8", "kick_spread=0.1", "kick_time=2"),
)
PARAMETERS = load_parameters(
    BehaviorParameters, "behavior", 0, read_settings(words=[f"behavior.skills.{s}" for s in SKILLS])
)
PARAMETERS.goalie = GoalieParameters.defaults()


class Mind:
    """`team` and `opponents` map shirt numbers to places. The player faces +x."""

    def __init__(
        self, number, team, ball=(0, 0), opponents=None, mode=PlayMode.PLAY_ON, side=Side.LEFT
    ):
        self.behavior = new_behavior(PARAMETERS, 0)
        self.number, self.team, self.opponents = number, dict(team), dict(opponents or {})
        self.fallen = set()
        self.game, self.pose, self.ball = (
            topics.GameState.new(),
            topics.Pose.new(),
            topics.Ball.new(),
        )
        self.players, self.motion = topics.Players.new(), topics.MotionState.new()
        self.dribble = topics.Velocity.new()
        self.walk, self.beam = topics.Velocity.new(), topics.PoseRequest.new()
        self.kick, self.dive = topics.PointRequest.new(), topics.PointRequest.new()
        self.pass_request, self.look = topics.PassRequest.new(), topics.PointRequest.new()
        self.vote, self.votes = topics.Vote.new(), {}
        self.game.number, self.game.play_mode, self.game.side = number, mode, side
        self.face(0.0)
        self.put_ball(ball)

    def face(self, heading):
        self.heading = heading
        self.pose.orientation[:] = math.cos(heading / 2), 0, 0, math.sin(heading / 2)

    def put_ball(self, place, velocity=(0, 0)):
        self.ball.position[:] = *place, RESTING_HEIGHT
        self.ball.velocity[:] = *velocity, 0

    def think(self, seconds=IMAGE_TIME):
        self.pose.position[:] = *self.team[self.number], 0.35
        self.motion.fallen = self.number in self.fallen
        others = [(topics.OUR_TEAM, *each) for each in self.team.items() if each[0] != self.number]
        others += [(topics.THEIR_TEAM, *each) for each in self.opponents.items()]
        self.players.count = len(others)
        for index, (team, number, place) in enumerate(others):
            height = 0.1 if team == topics.OUR_TEAM and number in self.fallen else 0.5
            vote = self.votes.get(number, 0) * (team == topics.OUR_TEAM)
            self.players.others[index] = (*place, height, 0, 0, 0.1, team, number, vote)
        inputs = self.game, self.pose, self.ball, self.players, self.motion
        requests = (
            self.walk,
            self.dribble,
            self.kick,
            self.dive,
            self.look,
            self.beam,
            self.pass_request,
        )
        for _ in range(round(seconds / IMAGE_TIME)):
            decide(self.behavior, *inputs, *requests, self.vote)
        return self

    def travel(self, seconds):
        """Obey the walk requests as a point would, at up to 1 m/s. Returns the track."""
        track = []
        for _ in range(round(seconds / IMAGE_TIME)):
            walk, (x, y) = self.think().walk, self.team[self.number]
            step = IMAGE_TIME / max(math.hypot(walk.forward, walk.left), 1)
            dx, dy = turned(walk.forward * step, walk.left * step, self.heading)
            self.team[self.number] = x + dx, y + dy
            self.face(self.heading + IMAGE_TIME * walk.turn)
            track.append(self.team[self.number])
        return track

    @property
    def role(self):
        return Role(self.behavior.decision.role)

    @property
    def reason(self):
        return Reason(self.behavior.decision.reason)

    @property
    def aim(self):
        return self.behavior.decision.x, self.behavior.decision.y
