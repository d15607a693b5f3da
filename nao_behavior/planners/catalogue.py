"""From `behavior.planner.name` to a planner. Each is imported only when it is chosen."""

from collections.abc import Callable
from pathlib import Path

from nao_behavior.mind import Behavior
from nao_behavior.planners.parameters import NAMES, PlannerParameters
from nao_model.config import SHIPPED_DIRECTORY
from nao_model.parameters import path_in

# It is called after each decision in which `may_plan` holds, and may renew `behavior.plan`.
type Planner = Callable[[Behavior], None]
type Warn = Callable[[str], None]


def new_planner(parameters: PlannerParameters, seed: int, warn: Warn) -> Planner | None:
    name, file = NAMES[parameters.name], path_in(parameters.file)

    def learned(ours: str) -> Path:
        return Path(file) if file else SHIPPED_DIRECTORY / f"{ours}.npz"

    match name:
        case "rules":
            from nao_behavior.planners.rules import follow_rules

            return follow_rules
        case "maxq":
            from nao_behavior.planners.maxq.root import MaxqPlanner

            return MaxqPlanner()
        case "decrspi":
            from nao_behavior.planners.policy_graph import GraphPlanner, load_graphs

            return GraphPlanner(load_graphs(learned("decpomdp")))
        case "shot":
            from nao_behavior.planners.shot import ShotPlanner, load_weights

            return ShotPlanner(load_weights(learned("shot")))
        case "keeper":
            from nao_behavior.planners.keepers import Keeper, keepers_policy

            return Keeper(keepers_policy(parameters.keepaway, learned("keepaway"), seed))
        case "taker":
            from nao_behavior.planners.keepaway import take_ball

            return take_ball
        case "python":
            from nao_behavior.planners.users import PythonPlanner

            return PythonPlanner(file, warn)
        case "external":
            from nao_behavior.planners.users import ExternalPlanner

            return ExternalPlanner(int(parameters.port), float(parameters.patience), warn)
    return None
