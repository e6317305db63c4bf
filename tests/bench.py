"""`make bench`: what it costs trimtab to create and then watch over N networks of 20 resources.

The API server and the emulated AWS run on the same machine, so the time is mostly theirs. PSS divides a shared
library among all the processes that use it, and is lower while other programs do.
"""

import argparse
import os
import platform
import tempfile
import time
from collections import Counter
from pathlib import Path

from rig import Cluster, Front, Trimtab, quiet
from rig.inventory import inventory
from rig.managed import ec2_object, external_name
from rig.product import STAGES

SWEEPS = 2


def network(name: str) -> list[dict]:
    """A VPC, a gateway, a route table, a route, 4 subnets, 2 groups and 10 rules."""
    own = {"name": name}
    objects = [
        ec2_object("VPC", name, cidrBlock="10.0.0.0/16"),
        ec2_object("InternetGateway", name, vpcIdRef=own),
        ec2_object("RouteTable", name, vpcIdRef=own),
        ec2_object("Route", name, routeTableIdRef=own, gatewayIdRef=own, destinationCidrBlock="0.0.0.0/0"),
        *(ec2_object("Subnet", f"{name}-{n}", vpcIdRef=own, cidrBlock=f"10.0.{n}.0/24") for n in range(4)),
    ]
    for group in (f"{name}-web", f"{name}-database"):
        objects.append(ec2_object("SecurityGroup", group, vpcIdRef=own, name=group, description=group))
        rule = {"securityGroupIdRef": {"name": group}, "ipProtocol": "tcp", "cidrIpv4": "10.0.0.0/16"}
        for port, direction in enumerate(["Ingress"] * 4 + ["Egress"], 8000):
            kind = f"SecurityGroup{direction}Rule"
            objects.append(ec2_object(kind, f"{group}-{port}", **rule, fromPort=port, toPort=port))
    return objects


def memory(pid: int) -> tuple[float, float]:
    """PSS and RSS, in MiB."""
    lines = Path(f"/proc/{pid}/smaps_rollup").read_text().splitlines()[1:]
    sizes = {name: int(size) / 1024 for name, size, *_ in map(str.split, lines)}
    return sizes["Pss:"], sizes["Rss:"]


def cpu_seconds(pid: int) -> float:
    user, system = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def measure(trimtab: Trimtab, networks: int) -> None:
    aws, kube, audit = trimtab.aws, trimtab.cluster.kube, trimtab.cluster.audit
    objects = [obj for number in range(networks) for obj in network(f"net{number}")]
    processes = [("trimtab run", trimtab.pid), *((stage, pid) for stage in STAGES for pid in trimtab.pids(stage))]
    audit.forget()

    start = time.monotonic()
    kube.apply(objects)
    vpc, *_ = kube.wait_ready(objects, timeout=60 + len(objects))
    elapsed, calls = time.monotonic() - start, aws.calls()
    creating = [cpu_seconds(pid) for _, pid in processes]

    quiet.wait_quiet(trimtab)
    per_sweep = quiet.calls_per_sweep(trimtab, external_name(vpc), SWEEPS)
    rows = [(name, *memory(pid), cpu, cpu_seconds(pid)) for (name, pid), cpu in zip(processes, creating, strict=True)]
    rows.append(("total", *map(sum, list(zip(*rows, strict=True))[1:])))
    assert sum(map(len, inventory(aws).values())) == len(objects), "AWS does not hold one resource for each object"

    aws_writes = sum(call.write for call in calls)
    writes = Counter("events" if w.resource == "events" else w.subresource or "object" for w in audit.writes())
    shares = ", ".join(f"{count / len(objects):.1f} {target}" for target, count in writes.most_common())
    print(f"Time until all are Ready      {elapsed:.1f} s")
    print(f"AWS calls to create           {len(calls)} ({aws_writes} writes, {len(calls) - aws_writes} reads)")
    print(f"AWS calls per drift sweep     {per_sweep:.0f}")
    print(f"Kubernetes writes per object  {writes.total() / len(objects):.1f} ({shares})")
    print(f"\n{'Process':12}{'PSS MiB':>9}{'RSS MiB':>9}{'CPU s at Ready':>16}{'CPU s at end':>14}")
    for name, pss, rss, at_ready, at_end in rows:
        print(f"{name:12}{pss:9.1f}{rss:9.1f}{at_ready:16.2f}{at_end:14.2f}")
    print(f"\nMemory and the last column were read after {time.monotonic() - start:.0f} s.")


def main() -> None:
    parser = argparse.ArgumentParser(prog="bench", description=__doc__)
    parser.add_argument("-n", "--networks", type=int, default=10, help="how many networks (default: %(default)s)")
    parser.add_argument("--poll", default="15s", help="trimtab's --poll (default: %(default)s)")
    parser.add_argument("--kinds", help="trimtab's --kinds (default: all)")
    options = parser.parse_args()
    if options.networks < 1:
        parser.error("--networks must be at least 1")

    machine = f"{len(os.sched_getaffinity(0))} {platform.machine()} cores"
    print(f"{options.networks} x 20 resources, 2 executors, --poll {options.poll}, {machine}\n", flush=True)
    defaults = dict.fromkeys(("settle", "call_timeout", "metrics_bind_address", "health_probe_bind_addr"))
    with (
        tempfile.TemporaryDirectory(prefix="trimtab-bench-") as folder,
        Cluster(Path(folder)) as cluster,
        Front() as aws,
        Trimtab(cluster, aws, executors=2, poll=options.poll, kinds=options.kinds, **defaults) as trimtab,
    ):
        measure(trimtab.start(install_crds=True), options.networks)


if __name__ == "__main__":
    main()
