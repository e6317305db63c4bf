"""The time from pausing a ProviderConfig to its last write, while many objects are being applied and created."""

import statistics
import time
from concurrent.futures import ThreadPoolExecutor

from bench import growth, meter, workload
from bench.stand import Stand
from rig import wait_for
from rig.provider_config import provider_config

FREEZES = 7
WRITES_BETWEEN = 60
WATCHED_SECONDS = 4


def sample(stand: Stand) -> float:
    """Milliseconds from the API server's answer until the last write reaches AWS, or 0 if none follows."""
    config, before = provider_config(stand.aws.url), len(stand.aws.writes())
    wait_for(lambda: len(stand.aws.writes()) >= before + WRITES_BETWEEN, 120)
    stand.kube.patch(config, {"metadata": {"annotations": {"crossplane.io/paused": "true"}}})
    paused = time.monotonic()
    time.sleep(WATCHED_SECONDS)
    last = max(call.time for call in stand.aws.writes())
    stand.kube.patch(config, {"metadata": {"annotations": {"crossplane.io/paused": None}}})
    return 1000 * max(last - paused, 0)


def run(stand: Stand, options) -> None:
    objects = workload.networks(range(options.background // workload.SIZE), growth.PER_REGION)
    with stand.trimtab(last=True), ThreadPoolExecutor(1) as pool:
        applying = pool.submit(stand.kube.apply, objects)
        samples = [sample(stand) for _ in range(FREEZES)]
        applying.result()
    row = [FREEZES, statistics.median(samples), max(samples)]
    meter.table([f"Freezes among {len(objects)} new objects", "Median ms to the last write", "Longest"], [row])
