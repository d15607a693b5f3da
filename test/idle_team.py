"""A foreign team that stands about. After the kick-off it stays, dies or hangs."""

import socket
import struct
import sys
import threading
import time

port, players, fate = sys.argv[1:]


def play(number):
    with socket.create_connection(("127.0.0.1", int(port))) as server:
        server.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        stream = server.makefile("rb")
        init = f"(init (unum {number})(teamname {fate}))".encode()
        messages = [b"(scene rsg/agent/nao/nao_hetero.rsg 0)", init]
        while True:
            message = (messages.pop(0) if messages else b"") + b"(syn)"
            server.sendall(struct.pack("!I", len(message)) + message)
            percept = stream.read(struct.unpack("!I", stream.read(4))[0])
            if b"(pm KickOff" in percept and fate != "stays":
                return time.sleep(600 if fate == "hangs" else 0)


for each in range(int(players)):
    threading.Thread(target=play, args=(each + 1,)).start()
