"""A planner that passes only if a mate is ahead. It runs in the players, or as their server.

nao match --set behavior.planner.name=python --set behavior.planner.file=examples/planner.py

python examples/planner.py 3300 &
nao match --set behavior.planner.name=external

It needs nothing but Python: the protocol is one line of JSON in, and one line of words out.
"""

import json
import socketserver
import sys
from typing import Any


def plan(view: dict[str, Any]) -> str:
    if view["can_shoot"]:
        return "shoot"
    if view["should_pass"] and any(x > view["ball"][0] + 3 for _, x, _ in view["mates"]):
        return f"pass {view['best_pass']}"
    if view["has_ball"]:
        return "dribble"
    if view["fastest_to_ball"]:
        return "intercept"
    return "get_open" if view["pose"][0] > view["ball"][0] else "formation"


class Player(socketserver.StreamRequestHandler):
    def handle(self) -> None:
        for line in self.rfile:
            self.wfile.write(plan(json.loads(line)).encode() + b"\n")


class Server(socketserver.ThreadingTCPServer):
    allow_reuse_address = daemon_threads = True
    request_queue_size = 32  # All players connect in the same cycle.


if __name__ == "__main__":
    with Server(("127.0.0.1", int(sys.argv[1])), Player) as server:
        print(f"Listening on port {server.server_address[1]}", flush=True)
        server.serve_forever()
