"""All of behavior's parameters. Each group is declared beside the code that uses it."""

from nao_behavior.caution import Caution
from nao_behavior.dribble import DribbleParameters
from nao_behavior.formation import Formations
from nao_behavior.goalie import GoalieParameters
from nao_behavior.options import Tactics
from nao_behavior.penalty import Penalty
from nao_behavior.planners.parameters import PlannerParameters
from nao_behavior.set_plays import SetPlays
from nao_behavior.skills import Skills
from nao_model.parameters import Parameters, parameter


class BehaviorParameters(Parameters):
    kicks: bool = parameter(True, "", (0, 1), "Whether it kicks at all, or only dribbles")
    lost_ball: float = parameter(1.5, "m", (0.1, 30.0), "Spread at which the ball is searched for")
    skills: Skills
    formation: Formations
    set_plays: SetPlays
    tactics: Tactics
    caution: Caution
    dribble: DribbleParameters
    goalie: GoalieParameters
    penalty: Penalty
    planner: PlannerParameters
