"""What more objects, and Secrets that are none of trimtab's business, cost."""

import time

from bench import meter, workload
from bench.stand import Stand
from rig import Trimtab

PER_REGION = 10
SECRETS = 4000
HEADING = ["Resources", "CPU to create one, ms", "Calls to create one", "PSS, MiB", "KiB for each further object"]


def idle_share(group: Trimtab, seconds: float = 100) -> float:
    """Long enough for every quiet watch to be renewed."""
    pids = meter.family(group.pid)
    before = meter.cpu(pids)
    time.sleep(seconds)
    return 100 * (meter.cpu(pids) - before) / seconds


def unrelated_secrets(stand: Stand, group: Trimtab) -> None:
    pids = meter.family(group.pid)
    pss, before, start = meter.memory(pids)[0], meter.cpu(pids), time.monotonic()
    for number in range(SECRETS):
        metadata = {"name": f"unrelated-{number}", "namespace": "crossplane-system"}
        stand.kube.create({"apiVersion": "v1", "kind": "Secret", "metadata": metadata, "stringData": {"a": "b" * 1000}})
    share = 100 * (meter.cpu(pids) - before) / (time.monotonic() - start)
    print(f"While {SECRETS} Secrets were made: {share:.2f}% of a core, {meter.memory(pids)[0] - pss:+.2f} MiB PSS.\n")


def run(stand: Stand, options) -> None:
    rows, made, first = [], 0, None
    with stand.trimtab(last=True) as group:
        for size in options.sizes:
            added = workload.networks(range(made, size // workload.SIZE), PER_REGION)
            cost, made = stand.converge(group, added), size // workload.SIZE
            idle, rested = idle_share(group), meter.memory(meter.family(group.pid))[0]
            if first is None:
                unrelated_secrets(stand, group)
            stages = {stage: meter.memory(group.pids(stage))[0] for stage in ("watcher", "resolver", "planner")}
            calls = len(stand.sweep(group))
            pids = meter.family(group.pid)
            pss = max(cost.pss, rested, meter.memory(pids)[0])
            first = first or (size, pss)
            each = 1024 * (pss - first[1]) / (size - first[0]) if size > first[0] else None
            rows.append([size, 1000 * cost.cpu / len(added), cost.calls / len(added), pss, each, idle, calls])
            rows[-1].append(meter.cpu(pids))
            print(
                f"At {size}, PSS by stage:", ", ".join(f"{name} {mib:.1f}" for name, mib in stages.items()), flush=True
            )
        meter.table([*HEADING, "Idle, % of a core", "Calls per sweep", "CPU to restart and sweep, s"], rows)
        print("No restart made a write.\n", flush=True)
