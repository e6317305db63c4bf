"""Two private network namespaces with a cable between them. Neither has any other way out."""

import os
import shutil
import subprocess
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Self

from rig.process import Process

NEAR, FAR = "192.0.2.1", "192.0.2.2"


def available() -> bool:
    if not all(map(shutil.which, ("ip", "nsenter", "unshare"))):
        return False
    trial = ["unshare", "--net", "--time", "ip", "link", "add", "near", "type", "veth", "peer", "name", "far"]
    return subprocess.run(trial, capture_output=True, check=False).returncode == 0


class Namespace:
    def __init__(self, log: Path):
        self._holder = Process(["unshare", "--net", "sleep", "infinity"], log)
        self.path = f"/proc/{self._holder.pid}/ns/net"
        self._holder.wait_until(lambda: os.readlink(self.path) != os.readlink("/proc/self/ns/net"), "it had moved")
        self.prefix = ["nsenter", f"--net={self.path}"]
        self.ip("link set lo up")

    def ip(self, command: str) -> None:
        subprocess.run([*self.prefix, "ip", *command.split()], check=True)

    def call[T](self, function: Callable[[], T]) -> T:
        """Runs it inside, so that the sockets that it makes belong there."""

        def inside() -> T:
            with open(self.path) as handle:
                os.setns(handle, os.CLONE_NEWNET)
            return function()

        with ThreadPoolExecutor(1) as thread:
            return thread.submit(inside).result()

    def close(self) -> None:
        self._holder.stop()


class Cable:
    def __init__(self, folder: Path):
        self.near, self.far = Namespace(folder / "near.log"), Namespace(folder / "far.log")
        self.near.ip(f"link add cable type veth peer name cable netns {self.far.path}")
        for side, address in ((self.near, NEAR), (self.far, FAR)):
            side.ip(f"address add {address}/24 dev cable")
            side.ip("link set cable up")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.near.close()
        self.far.close()

    def partition(self) -> None:
        self.near.ip("link set cable down")

    def heal(self) -> None:
        self.near.ip("link set cable up")
