"""The time from an edit to its AWS calls, with many other objects about."""

import itertools
import statistics
import time

from bench import growth, meter, workload
from bench.stand import Stand
from rig import Trimtab, wait_for
from rig.front.call import leaves
from rig.managed import edit, external_name

SAMPLES = 21
RESTARTS = 11
counter = itertools.count()


def sample(stand: Stand, obj: dict) -> tuple[float, float]:
    """Milliseconds from the API server's answer until AWS has the read of this resource alone, and then the write."""
    aws, id, value = stand.aws, external_name(obj), f"edit-{next(counter)}"
    mark = len(aws.calls())
    stand.kube.patch(obj, edit(tags={"edit": value}))
    edited = time.monotonic()

    def calls(found) -> list:
        return [call for call in aws.calls()[mark:] if found(call)]

    [write, *_] = wait_for(lambda: calls(lambda call: call.write and value in leaves(call.params)), 120)
    reads = calls(lambda call: not call.write and id in leaves(call.params) and call.time < write.time)
    return 1000 * (reads[-1].time - edited), 1000 * (write.time - edited)


def during_sweeps(stand: Stand, group: Trimtab, subjects: list[dict]) -> list[tuple[float, float]]:
    """Only edits that are followed by more of the sweep's reads count."""
    samples = []
    group.restart(poll="20s")
    while len(samples) < SAMPLES:
        stand.aws.forget_calls()
        stand.aws.wait_calls("DescribeVpcAttribute", timeout=120)
        while len(samples) < SAMPLES:
            taken, then = sample(stand, subjects.pop()), time.monotonic()
            time.sleep(0.3)
            if not any(
                call.time > then and len(list(leaves(call.params))) > 8 for call in stand.aws.calls("Describe*")
            ):
                break
            samples.append(taken)
    group.flags["poll"] = None
    return samples


def listed(group: Trimtab) -> int:
    """A kind enters the metrics once the planner has all of its objects."""
    lines = group.fetch("metrics", "/metrics")[1].splitlines()
    return sum(int(line.split()[-1]) for line in lines if line.startswith("crossplane_managed_resource_exists{"))


def after_restart(stand: Stand, group: Trimtab, obj: dict, objects: int) -> tuple[float, float]:
    """The edit is made as soon as the group says that it is ready, and has listed that many objects."""
    group.stop()
    listening = len(group.logs("listening"))
    group.start(wait=False, health_probe_bind_addr="127.0.0.1:0", metrics_bind_address="127.0.0.1:0")
    wait_for(lambda: len(group.logs("listening")) >= listening + 2)
    wait_for(lambda: group.fetch("health", "/readyz")[0] == 200 and listed(group) >= objects, 120, slowest=0.05)
    stand.aws.forget_calls()
    return sample(stand, obj)


def run(stand: Stand, options) -> None:
    objects = workload.networks(range(options.background // workload.SIZE), growth.PER_REGION)
    with stand.trimtab(last=True) as group:
        stand.converge(group, objects)
        subjects = [stand.kube.get(obj) for obj in objects if obj["kind"] == "Subnet"][::-1] * 3
        stand.aws.forget_calls()
        found = {"At rest": []}
        for _ in range(SAMPLES):
            found["At rest"].append(sample(stand, subjects.pop()))
            time.sleep(0.2)
        found["During a sweep"] = during_sweeps(stand, group, subjects)
        for when, count in (("while it lists", 0), ("as soon as it has listed", len(objects))):
            found[f"After a restart, {when}"] = [
                after_restart(stand, group, subjects.pop(), count) for _ in range(RESTARTS)
            ]
    rows = [[when, len(pairs), *map(statistics.median, zip(*pairs, strict=True))] for when, pairs in found.items()]
    meter.table([f"With {len(objects)} objects", "Edits", "Median ms to the read", "Median ms to the write"], rows)
