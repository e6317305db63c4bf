"""Child processes that cannot outlive the rig, and the ports and environment that they get."""

import contextlib
import ctypes
import os
import shutil
import signal
import socket
import subprocess
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from rig.waiting import wait_for

ROOT = Path(__file__).resolve().parents[2]
TOOLS = ROOT / ".tools" / "bin"
PROMETHEUS = ROOT / ".tools/prometheus/usr/bin"

# Linux sends the parent-death signal when the spawning *thread* ends, so one long-lived thread spawns everything.
_spawner = ThreadPoolExecutor(1, thread_name_prefix="spawner")
PR_SET_TIMERSLACK = 29

# Options in the caller's ASAN_OPTIONS come last, and so win.
SANITIZERS = {
    "ASAN_OPTIONS": "detect_leaks=1:quarantine_size_mb=16:malloc_context_size=12:" + os.environ.get("ASAN_OPTIONS", ""),
    "UBSAN_OPTIONS": "print_stacktrace=1",
}


def clean_environment() -> dict[str, str]:
    """This process's environment, without anything that could point a client at a real account or cluster."""
    foreign = ("AWS_", "MOTO_", "KUBE", "ETCD")
    kept = {k: v for k, v in os.environ.items() if not k.startswith(foreign) and not k.lower().endswith("_proxy")}
    return kept | {
        **SANITIZERS,
        "KUBECONFIG": os.devnull,
        "AWS_EC2_METADATA_DISABLED": "true",
        "AWS_CONFIG_FILE": os.devnull,
        "AWS_SHARED_CREDENTIALS_FILE": os.devnull,
    }


class Port:
    """A loopback port that stays ours until closed, and refuses connections while no server listens on it.

    The socket is bound but never listens. The kernel then offers the port to nobody else, yet a server that sets
    SO_REUSEADDR, as Go's do, can still take it, any number of times.
    """

    def __init__(self) -> None:
        self._socket = socket.socket()
        self._socket.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        self._socket.bind(("127.0.0.1", 0))
        self.number: int = self._socket.getsockname()[1]
        self.address = f"127.0.0.1:{self.number}"

    def close(self) -> None:
        self._socket.close()


def _spawn(argv: list[str], slack: float, **options) -> subprocess.Popen:
    ctypes.CDLL(None).prctl(PR_SET_TIMERSLACK, ctypes.c_ulong(int(slack * 1e9)))  # inherited; 0 is the default
    return subprocess.Popen(argv, **options)


class Process:
    """A running program in a process group of its own, with its output appended to a file."""

    def __init__(
        self, argv: Sequence, log: Path, env: dict | None = None, orphan_signal: str = "KILL", slack: float = 0
    ):
        """`slack` is the seconds by which its timers may be late."""
        self.name = Path(argv[0]).name
        self.log = log
        if not shutil.which(argv[0]):
            raise FileNotFoundError(f"{argv[0]} is missing; `make test` builds and installs it")
        with log.open("ab") as output:
            self._popen = _spawner.submit(
                _spawn,
                ["setpriv", "--pdeathsig", orphan_signal, *map(str, argv)],
                slack,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                env=env or clean_environment(),
                start_new_session=True,
            ).result()
        self.pid = self._popen.pid

    @property
    def status(self) -> int | None:
        """The exit status, negative for a signal, or None while it runs."""
        return self._popen.poll()

    def tail(self, lines: int = 30) -> str:
        return "\n".join(self.log.read_text(errors="replace").splitlines()[-lines:])

    def wait_until(self, ready: Callable[[], object], what: str, timeout: float = 90) -> None:
        """Like wait_for, but gives up as soon as the process exits."""

        def check() -> object:
            assert self.status is None, f"{self.name} exited with {self.status} before {what}:\n{self.tail()}"
            return ready()

        wait_for(check, timeout, lambda: f"{what}:\n{self.tail()}")

    def send(self, number: int) -> None:
        self._popen.send_signal(number)

    def stop(self, number: int = signal.SIGKILL, timeout: float = 30) -> int:
        """Signals the process and returns its exit status. Whatever is left of its group by then is killed."""
        self._popen.send_signal(number)
        with contextlib.suppress(subprocess.TimeoutExpired):
            self._popen.wait(timeout)
        with contextlib.suppress(ProcessLookupError):
            os.killpg(self.pid, signal.SIGKILL)
        return self._popen.wait()
