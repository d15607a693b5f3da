"""`nao compile`: all the code that a match calls."""

from argparse import Namespace

from nao_behavior.planners.slot import warm_up_planner
from nao_lab.compiling import Job, compile_all
from nao_lab.player import new_player
from nao_lab.warm_up import warm_up_player
from nao_model.lineup import match_lineup
from nao_sim.warm_up import warm_up as warm_up_server


def run_compile(arguments: Namespace) -> None:
    compile_for_matches(direct=True, through_ros=True)


def compile_for_matches(direct: bool, through_ros: bool) -> None:
    member = match_lineup(1, 0)[0]
    jobs: list[Job] = []
    if direct:
        jobs.append(warm_up_player)
        jobs.append(lambda: warm_up_planner(new_player(member).behavior))
    if through_ros:
        from nao_bringup.processes.player import warm_ups  # Here, so that --direct needs no ROS.

        jobs += warm_ups(member)
    compile_all([*jobs, warm_up_server])
