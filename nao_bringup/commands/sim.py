"""`nao sim`: the embedded server alone."""

import math
from argparse import Namespace

from nao_lab.compiling import showing_progress
from nao_sim.server import Server, ServerOptions


def run_sim(arguments: Namespace) -> None:
    options = ServerOptions(
        host=arguments.host,
        agent_port=arguments.agent_port,
        monitor_port=arguments.server_port,
        sync=arguments.sync,
        real_time=not arguments.fast,
        patience=arguments.patience,
        seed=arguments.seed,
        half_seconds=arguments.seconds / 2,
        kick_off_wait=arguments.kick_off_wait or math.inf,
        ground_truth=arguments.ground_truth,
        keepaway=arguments.keepaway,
        penalty_shootout=arguments.penalty_shootout,
    )
    with showing_progress():
        server = Server(options)
    with server:
        ports = f"agents on port {server.agent_port}, monitors on port {server.monitor_port}"
        print(f"Listening on {options.host}: {ports}.", flush=True)
        while not server.stopped:
            server.step()
