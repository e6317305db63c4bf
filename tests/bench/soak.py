"""Memory and the journal while networks are made, edited and deleted without end."""

import itertools
import time

from bench import meter, workload
from bench.stand import Stand
from rig.managed import edit

STANDING, SAMPLES = 5, 6
# The history fills in the first minutes, as one of the usual size does in a longer life.
HISTORY = 1000


def run(stand: Stand, options) -> None:
    kube, rows, writes = stand.kube, [], 0
    with stand.trimtab(poll="30s", history=HISTORY) as group:
        stand.converge(group, workload.networks(range(STANDING)))
        start = time.monotonic()
        for number in itertools.count():
            new, old = (workload.network(f"net{n}") for n in (number + STANDING, number))
            kube.wait_ready(kube.apply(new), timeout=300)
            kube.wait_ready([kube.patch(obj, edit(tags={"edited": "yes"})) for obj in new[4:8]], timeout=300)
            kube.delete(old[::-1])
            kube.wait_gone(old, timeout=300)
            writes += len(stand.aws.writes())
            stand.aws.forget_calls()
            stand.cluster.audit.forget()
            time.sleep(options.pause)
            if (minutes := (time.monotonic() - start) / 60) >= options.minutes * (len(rows) + 1) / SAMPLES:
                journal = (group.state_dir / "journal/data.mdb").stat().st_size / 1024
                # Not PSS or RSS: in half an hour the kernel may drop pages of libraries, which would hide a leak.
                own = sum(meter.mapped(meter.family(group.pid), "Anonymous", "Swap"))
                rows.append([minutes, (number + 1) * workload.SIZE, writes, own, journal])
            if len(rows) == SAMPLES:
                break
        stand.check(STANDING)
    meter.table(["Minutes", "Objects made and deleted", "AWS writes", "Heap and stacks, MiB", "Journal, KiB"], rows)
