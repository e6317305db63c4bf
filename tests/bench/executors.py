"""Throughput with a slow AWS and a fixed number of calls in flight for each executor."""

import os
import time

from bench import meter
from bench.stand import Stand
from rig.managed import ec2_object

LATENCY, IN_FLIGHT, VPCS = 0.1, 4, 150


def run(stand: Stand, _options) -> None:
    rows = []
    for count in (1, 2, 4, 8):
        with stand.trimtab(executors=count, max_calls=IN_FLIGHT) as group:
            objects = [ec2_object("VPC", f"vpc{number}", cidrBlock="10.0.0.0/16") for number in range(VPCS)]
            users = [meter.family(group.pid), [os.getpid()], stand.cluster.pids()]
            stand.aws.delay("*", LATENCY)
            stand.aws.forget_calls()
            before, start = list(map(meter.cpu, users)), time.monotonic()
            stand.kube.apply(objects)
            stand.kube.wait_ready(objects, timeout=300)
            seconds = time.monotonic() - start
            shares = [100 * (meter.cpu(pids) - spent) / seconds for pids, spent in zip(users, before, strict=True)]
            rows.append([count, count * IN_FLIGHT / LATENCY, len(stand.aws.calls()) / seconds, VPCS / seconds, *shares])
    heading = ["Executors", "Calls a second, at most", "Calls a second", "VPCs a second"]
    meter.table([*heading, "trimtab, % of a core", "Emulated AWS, %", "Kubernetes, %"], rows)
