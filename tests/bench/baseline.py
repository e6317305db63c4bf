"""terraform-provider-aws, the engine inside upstream, under OpenTofu. It has no Kubernetes to write to."""

import os
import subprocess
import time

from bench import meter, workload
from bench.stand import Cost, Stand
from oracle.tofu import Tofu
from rig import Trimtab


def run(tofu: Tofu, *args: str) -> Cost:
    """Memory is the peak, and the time and CPU include the start-up."""
    start, peak = time.monotonic(), (0.0, 0.0)
    with (tofu.folder / "log").open("w") as log:
        process = subprocess.Popen(**tofu.invocation(*args, "-parallelism=100"), stdout=log, stderr=log)
    while not (ended := os.wait4(process.pid, os.WNOHANG))[0]:
        peak = tuple(map(max, peak, meter.memory(meter.family(process.pid))))
        time.sleep(0.25)
    process.returncode = ended[1]
    assert not ended[1], (tofu.folder / "log").read_text()[-3000:]
    return Cost(*peak, ended[2].ru_utime + ended[2].ru_stime, time.monotonic() - start, 0)


def measure(stand: Stand, networks: int) -> Cost:
    with Trimtab(stand.cluster, stand.aws) as surroundings:
        tofu = Tofu(surroundings, surroundings.folder, workload.terraform(networks), key=stand.aws.key)
        stand.aws.forget_calls()
        cost = run(tofu, "apply", "-auto-approve")
        cost.calls = len(stand.aws.calls())
        stand.aws.forget_calls()
        run(tofu, "plan")
        cost.sweep = len(stand.aws.calls())
    stand.check(networks)
    stand.reset()
    return cost
