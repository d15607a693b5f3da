"""`nao sim`: the embedded server alone."""

from argparse import Namespace

from nao_sim.server import Server, ServerOptions

from nao_bringup.compiling import showing_progress


def run_sim(arguments: Namespace) -> None:
    options = ServerOptions(
        host=arguments.host,
        agent_port=arguments.agent_port,
        monitor_port=arguments.server_port,
        sync=arguments.sync,
        real_time=not arguments.fast,
        seed=arguments.seed,
    )
    with showing_progress():
        server = Server(options)
    with server:
        ports = f"agents on port {server.agent_port}, monitors on port {server.monitor_port}"
        print(f"Listening on {options.host}: {ports}.", flush=True)
        while not server.stopped:
            server.step()
