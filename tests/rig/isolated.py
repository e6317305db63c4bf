"""Runs a program in a network of its own, for one that listens on a fixed port of every interface.

As a script, this is the part inside: it hands a listening socket to the rig and becomes the program.
"""

import fcntl
import os
import socket
import struct
import sys
from collections.abc import Sequence
from pathlib import Path

SIOCSIFFLAGS, IFF_UP = 0x8914, 1
UNSHARE = ("unshare", "--map-root-user", "--net")


def start(argv: Sequence, log: Path, env: dict, port: int):
    """Returns the Process, and the Relay through which it reaches this one loopback port of the rig."""
    from rig.process import Process
    from rig.relay import Relay

    with socket.socket(socket.AF_UNIX) as door:
        path = log.with_suffix(".sock")
        path.unlink(missing_ok=True)
        door.bind(str(path))
        door.listen()
        door.settimeout(60)
        inside = [*UNSHARE, sys.executable, "-I", __file__, path, port]
        process = Process([*inside, *argv], log, env)
        with door.accept()[0] as child:
            [descriptor] = socket.recv_fds(child, 1, 1)[1]
    return process, Relay(port, listener=socket.socket(fileno=descriptor))


def main(path: str, port: str, *argv: str) -> None:
    with socket.socket() as any_socket:
        fcntl.ioctl(any_socket, SIOCSIFFLAGS, struct.pack("16sH22x", b"lo", IFF_UP))
    with socket.create_server(("127.0.0.1", int(port))) as listener, socket.socket(socket.AF_UNIX) as door:
        door.connect(path)
        socket.send_fds(door, [b"."], [listener.fileno()])
    os.execv(argv[0], argv)


if __name__ == "__main__":
    main(*sys.argv[1:])
