"""One run. The seed fixes each source of choices; what a choice meets still depends on timing."""

import contextlib
import random
import time

from chaos.audit import Audit
from chaos.intruders import Intruders
from chaos.mishaps import Mishaps
from chaos.networks import Networks
from chaos.restores import Restores
from chaos.services import Services
from chaos.sorts import ACCESS_KEY, ATTACHMENT, SORTS, VERSION
from chaos.users import Users
from rig import Pod, wait_for
from rig.inventory import untorn
from rig.product import NETWORK_KINDS

KINDS = {*NETWORK_KINDS.split(","), ACCESS_KEY, ATTACHMENT, VERSION, *(sort.kind for sort in SORTS)}
KINDS |= {sort.kind.replace("aws.upbound", "aws.m.upbound") for sort in SORTS if sort.namespaced}
CALL_TIMEOUT = 5
FLAGS = {"kinds": ",".join(sorted(KINDS)), "poll": "5s", "settle": "3s", "call_timeout": f"{CALL_TIMEOUT}s"}
KILLS_PER_RESTART = 150
KILLS_PER_RESTORE = 50
FIRST_BACKUP, BACKUP_AGE = 12, 6  # in kills
PATIENCE = 240  # seconds without mishaps, after which an object that has not converged is stuck


class Run:
    def __init__(self, pod: Pod, seed: int):
        self.pod = pod.start(**FLAGS)
        self.random = random.Random(seed)
        self.users = Users(pod)
        self.networks, self.services = Networks(self.users, seed), Services(self.users, seed)
        self.intruders = Intruders(self.users, seed)
        self.mishaps = Mishaps(pod, seed)
        self.restores = Restores(self.users, self.intruders, self.mishaps, seed)
        self._restored = False
        self._restarts = 0
        self._next_backup = FIRST_BACKUP

    @property
    def kills(self) -> int:
        return self.mishaps.counts["kills"]

    def audit(self) -> Audit:
        return Audit(self.users, CALL_TIMEOUT)

    def missing(self) -> list[str]:
        """What a run is meant to try, and this one has not tried yet."""
        tried = [*self.intruders.tricks, "secret values changed"]
        return [name for name in tried if not self.users.counts[name]] + ["restores"] * (not self._restored)

    def step(self, *, mishaps: bool = True) -> None:
        """The pauses set the pace of the load; nothing is concluded from them."""
        pause_end = time.monotonic() + self.random.uniform(0.15, 0.75)
        self.users.watch(most=8)
        self.restores.tend()
        self.networks.step()
        self.services.step()
        if self.random.random() < 0.6 or self.missing():
            self.intruders.step()
        self.mishaps.tend()
        while time.monotonic() < pause_end:
            time.sleep(0.05)
            self.mishaps.tend()
        if self.random.random() < 0.6 and mishaps:
            self.mishaps.step()
        if self.kills >= 10 + self._restarts * KILLS_PER_RESTART:
            self._restarts += 1
            self.mishaps.restart_apiserver()
        if self.kills >= self._next_backup and not self.users.backup:
            self.restores.back_up()
        elif self.kills >= self._next_backup + BACKUP_AGE and self.restores.restore():
            self._restored = True
            self._next_backup = self.kills + KILLS_PER_RESTORE - BACKUP_AGE

    def finish(self) -> list[str]:
        """Deletes the rivals, lets things calm down and audits. Then it deletes everything and audits again."""
        self.mishaps.end()
        for leaving in (lambda wish: wish.rival, lambda _: True):
            for wish in filter(leaving, self.users.live()):
                self.users.delete(wish)
            if findings := self._settle():
                return findings
        return []

    def _settle(self) -> list[str]:
        differences = untorn(self.pod.aws, lambda: self.audit().differences())

        def is_calm() -> bool:
            self.mishaps.tend()
            self.users.watch()
            audit = self.audit()
            return bool(audit.misdeeds()) or not (audit.stuck() or differences())

        with contextlib.suppress(AssertionError):
            wait_for(is_calm, PATIENCE, slowest=1)
        return self.audit().misdeeds() or self.audit().stuck() + differences()
