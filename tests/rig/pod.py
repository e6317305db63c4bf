"""The stages as a pod runs them: separate processes, with the test in the place of the kubelet."""

import functools
import re
import signal
import subprocess
from collections.abc import Sequence
from pathlib import Path

from rig.process import Process, clean_environment
from rig.product import STAGES, Trimtab, arguments
from rig.waiting import wait_for

STOP_ORDER = ("planner", "executor", "resolver", "watcher")
TCP_FLAGS = ("secret_key", "peer_keys")  # the planner's, and not for the executors beside it


@functools.cache
def _flags_of(program: Path) -> set[str]:
    text = subprocess.check_output([program, "--help"], env=clean_environment(), text=True)
    return {name.replace("-", "_") for name in re.findall(r"^  --([\w-]+)", text, re.MULTILINE)}


class Pod(Trimtab):
    def __init__(self, *args, **options):
        super().__init__(*args, **options)
        self.prefixes: dict[str, Sequence] = {}  # by stage: a command that executes it, such as nsenter
        self._stages: list[tuple[str, Process]] = []
        self._joined: list[Process] = []
        self._crashes = self.folder / "crashes"
        self._crashes.mkdir()
        self.env["TRIMTAB_CRASH_DIR"] = str(self._crashes)

    def _spawn(self, stage: str, flags: dict, prefix: Sequence) -> Process:
        return Process([*prefix, self.bin / f"trimtab-{stage}", *arguments(flags)], self.log_file, self.env)

    def _start_stage(self, stage: str) -> tuple[str, Process]:
        known = _flags_of(self.bin / f"trimtab-{stage}") - set(TCP_FLAGS if stage == "executor" else ())
        flags = {name: value for name, value in self.flags.items() if name in known}
        return stage, self._spawn(stage, flags, self.prefixes.get(stage, ()))

    def _launch(self) -> Process:
        assert not self._stages, "the pod is already running"
        counts = dict.fromkeys(STAGES, 1) | {"executor": self.flags["executors"]}
        self._stages = [self._start_stage(stage) for stage, count in counts.items() for _ in range(count)]
        return self._stages[0][1]

    def join(self, prefix: Sequence = (), **flags: object) -> Process:
        self._joined.append(self._spawn("executor", flags, prefix))
        return self._joined[-1]

    def wait_failure(self, executor: Process) -> int:
        """For a joined executor that should end by itself. The caller judges the exit status."""
        wait_for(lambda: executor.status is not None, what="the executor to exit")
        self._joined.remove(executor)
        return executor.stop()

    def pids(self, stage: str | None = None) -> list[int]:
        return [process.pid for name, process in self._stages if stage in (None, name) and process.status is None]

    def send(self, stage: str, number: int) -> None:
        for name, process in self._stages:
            if name == stage:
                process.send(number)

    def dead(self) -> list[str]:
        return [stage for stage, process in self._stages if process.status is not None]

    def revive(self) -> list[str]:
        revived = []
        for index, (stage, process) in enumerate(self._stages):
            if process.status is not None:
                self._end(process)
                self._stages[index] = self._start_stage(stage)
                revived.append(stage)
        return revived

    def stop(self, number: int = signal.SIGTERM) -> None:
        stages, self._stages = self._stages, []
        for _, process in sorted(stages, key=lambda entry: STOP_ORDER.index(entry[0])):
            self._end(process, number)
        while self._joined:
            self._end(self._joined.pop(), number)

    def _end(self, process: Process, number: int = signal.SIGKILL) -> None:
        # A process that is told to stop before it has set up its signals dies of the request.
        allowed = (0, -number) if process.status is None else (0, -signal.SIGKILL)
        process.send(signal.SIGCONT)
        if (status := process.stop(number)) not in allowed:
            self._bad_exits.append(status)

    def arm(self, subject: str, action: str, point: str, nth: int = 1) -> None:
        draft = self._crashes / "draft"
        draft.write_text(f"{subject} {action} {point}\n{nth}")
        draft.rename(self._crashes / "armed")

    def disarm(self) -> None:
        (self._crashes / "armed").unlink(missing_ok=True)

    def passed(self) -> list[tuple[str, ...]]:
        """The subject, action and name of each crash point that was passed since the last call."""
        trace = self._crashes / "passed"
        lines = trace.read_text().splitlines() if trace.exists() else []
        trace.unlink(missing_ok=True)
        return [tuple(line.split()) for line in lines]
