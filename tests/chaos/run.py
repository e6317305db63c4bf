"""One run. The seed fixes each source of choices; what a choice meets still depends on timing."""

import contextlib
import random
import time

from chaos.audit import Audit
from chaos.mishaps import Mishaps
from chaos.workload import Workload
from rig import Pod, wait_for

FLAGS = {"poll": "5s", "settle": "3s", "call_timeout": "5s"}
KILLS_PER_RESTART = 150
PATIENCE = 240  # seconds without mishaps, after which an object that has not converged is stuck


class Run:
    def __init__(self, pod: Pod, seed: int):
        self.pod = pod.start(**FLAGS)
        self.random = random.Random(seed)
        self.workload = Workload(pod.cluster.kube, pod.aws, seed)
        self.mishaps = Mishaps(pod, seed)
        self.audit = Audit(self.workload)
        self._restarts = 0

    @property
    def kills(self) -> int:
        return self.mishaps.counts["kills"]

    def step(self) -> None:
        """The pauses set the pace of the load; nothing is concluded from them."""
        self.workload.step()
        for _ in range(self.random.randint(2, 14)):
            time.sleep(0.05)
            self.mishaps.tend()
        if self.random.random() < 0.6:
            self.mishaps.step()
        if self.kills >= 10 + self._restarts * KILLS_PER_RESTART:
            self._restarts += 1
            self.mishaps.restart_apiserver()

    def finish(self) -> list[str]:
        """Lets things calm down, audits, deletes everything and audits again. Returns the findings."""
        self.mishaps.end()
        findings = self._settle()
        if not findings:
            for wish in self.workload.wishes:
                if not wish.deleted:
                    self.workload.delete(wish)
            findings = self._settle()
        return findings

    def _settle(self) -> list[str]:
        def is_calm() -> bool:
            self.mishaps.tend()
            return bool(self.audit.duplicates()) or not (self.audit.stuck() or self.audit.differences())

        with contextlib.suppress(AssertionError):
            wait_for(is_calm, PATIENCE, slowest=1)
        audit = self.audit
        return audit.duplicates() + audit.wrong_deletes() + audit.stuck() + audit.differences()
