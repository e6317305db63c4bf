"""The cluster and the emulated AWS that every measurement of a scenario shares."""

import contextlib
import time
from collections.abc import Iterator
from dataclasses import dataclass

from bench import meter, workload
from rig import Cluster, Front, Trimtab, cleanup, wait_for
from rig.front.call import Call
from rig.inventory import inventory

DEFAULTS = dict.fromkeys(("poll", "settle", "call_timeout", "metrics_bind_address", "health_probe_bind_addr"))


@dataclass
class Cost:
    """Of creating resources and then looking at them once."""

    pss: float
    rss: float
    cpu: float
    seconds: float
    calls: int
    sweep: float | None = None
    kube_writes: int | None = None


class Stand:
    def __init__(self, cluster: Cluster, aws: Front, kinds: str | None):
        self.cluster, self.aws, self.kube, self.kinds = cluster, aws, cluster.kube, kinds

    def install(self) -> None:
        """Installs the CRDs, and has the servers load what they load only when it is first needed."""
        with self.trimtab() as group:
            self.converge(group, workload.networks(range(1)))

    def reset(self) -> None:
        cleanup.clean(self.cluster)
        assert not self.aws.crashes, self.aws.crashes
        self.aws.reset()
        self.aws.client("ec2").describe_vpcs()
        meter.wait_idle(self.cluster.pids, share=0.15)

    @contextlib.contextmanager
    def trimtab(self, *, last: bool = False, **flags: object) -> Iterator[Trimtab]:
        """A started group, with the product's own defaults. Unless it is the `last`, its objects are cleared away."""
        with Trimtab(self.cluster, self.aws, kinds=self.kinds, **DEFAULTS | flags) as group:
            group.start()
            self.rest(group)
            yield group
        if not last:
            self.reset()

    def rest(self, group: Trimtab) -> None:
        meter.wait_idle(lambda: meter.family(group.pid), share=0.015)

    def converge(self, group: Trimtab, objects: list[dict]) -> Cost:
        """Everything but the time runs on until the group is idle, so work that it puts off is counted."""
        pids = meter.family(group.pid)
        self.aws.forget_calls()
        self.cluster.audit.forget()
        before, start = meter.cpu(pids), time.monotonic()
        self.kube.apply(objects)
        self.kube.wait_ready(objects, timeout=120 + len(objects))
        seconds = time.monotonic() - start
        self.rest(group)
        spent, writes = meter.cpu(pids) - before, len(self.cluster.audit.writes())
        return Cost(*meter.memory(pids), spent, seconds, len(self.aws.calls()), kube_writes=writes)

    def sweep(self, group: Trimtab) -> list[Call]:
        """The calls of one look at everything, which a restart brings about. It must write nothing.

        The first look after a create copies the new rules and routes into the status of their groups and tables.
        """
        for first in (True, False):
            group.stop()
            self.aws.forget_calls()
            self.cluster.audit.forget()
            group.start()
            wait_for(lambda: self.aws.calls("DescribeVpcs"), 120)
            self.quieten(group)
            writes = self.aws.writes() + [w for w in self.cluster.audit.writes() if not (first and w.subresource)]
            assert not writes, f"the restart made {len(writes)} writes: {writes[:5]}"
        return self.aws.calls("ec2:*")

    def quieten(self, group: Trimtab) -> None:
        """A group that only waits for a slow AWS is idle too, so this also waits for the calls to end."""
        count = None
        while count != len(self.aws.calls()) or any(call.status is None for call in self.aws.calls()[-50:]):
            count = len(self.aws.calls())
            self.rest(group)

    def check(self, networks: int) -> None:
        found = sum(map(len, inventory(self.aws).values()))
        assert found == networks * workload.SIZE, f"AWS holds {found} resources"
