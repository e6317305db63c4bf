"""What goes wrong: signals to the stages, restarts of the API server, and an unreliable AWS."""

import contextlib
import os
import random
import shutil
import signal
import time
from collections import Counter

from rig import AwsError, Pod
from rig.front.call import Call, Reply
from rig.front.faults import THROTTLES, Fault, Proceed, refuse
from rig.product import STAGES

LAG = 0.7  # seconds; well inside the settle window, which is the bound that trimtab states


class Mishaps(Fault):
    """As a fault it strikes a share of AWS calls. step() does the rest."""

    def __init__(self, pod: Pod, seed: int):
        super().__init__("*", times=None, when=self._is_unlucky)
        self.pod = pod
        self.counts: Counter[str] = Counter()
        self.random, self._wire = random.Random(f"mishaps {seed}"), random.Random(f"wire {seed}")
        self._frozen: dict[int, float] = {}
        self._lag = pod.aws.lag(seconds=LAG, when=lambda _: self._wire.random() < 0.3)
        pod.aws.inject(self)

    def _is_unlucky(self, call: Call) -> bool:
        return self._wire.random() < (0.35 if call.write else 0.04)

    def effect(self, call: Call, proceed: Proceed) -> Reply | None:
        sorts = ["lost replies", "lost requests", "5xx after the work", "5xx", "throttles"]
        sort = self._wire.choice(sorts + ["kills just after a write"] * 3 * call.write)
        self.counts[sort] += 1
        reply = proceed() if sort in ("lost replies", "5xx after the work", "kills just after a write") else None
        if sort == "kills just after a write":
            self._signal(self._wire.choice(["planner", "planner", "executor"]), signal.SIGKILL, self._wire)
        elif sort == "throttles":
            reply = refuse(call, AwsError(*THROTTLES[call.protocol]))
        else:
            reply = refuse(call, AwsError("InternalError", "Chaos.", 500)) if "5xx" in sort else None
        return reply

    def _signal(self, stage: str, number: int, source: random.Random) -> int | None:
        if pids := self.pod.pids(stage):
            with contextlib.suppress(ProcessLookupError):
                os.kill(pid := source.choice(pids), number)
                return pid
        return None

    def tend(self, thaw_all: bool = False) -> None:
        """Starts the dead again, now and then without the journal, and wakes those whose time has come."""
        if "planner" in self.pod.dead() and self.random.random() < 0.1:
            self.counts["lost journals"] += 1
            shutil.rmtree(self.pod.state_dir / "journal", ignore_errors=True)
        self.counts["kills"] += len(self.pod.revive())
        for pid, until in list(self._frozen.items()):
            if thaw_all or time.monotonic() >= until:
                del self._frozen[pid]
                if pid in self.pod.pids():
                    os.kill(pid, signal.SIGCONT)

    def step(self) -> None:
        stage = self.random.choice(STAGES)
        if self.random.random() < 0.8:
            self._signal(stage, signal.SIGKILL, self.random)
        elif pid := self._signal(stage, signal.SIGSTOP, self.random):
            self.counts["freezes"] += 1
            # Some outlast every deadline, and the session.
            self._frozen[pid] = time.monotonic() + self.random.choice([0.3, 1, 1, 3, 12])

    def restart_apiserver(self) -> None:
        self.counts["API server restarts with compaction"] += 1
        self.pod.cluster.compact()
        self.pod.cluster.restart_apiserver()

    def end(self) -> None:
        self.counts["resources hidden by lag"] = self._lag.hits
        self.pod.aws.clear_faults()
        self.tend(thaw_all=True)
