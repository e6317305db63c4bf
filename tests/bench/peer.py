"""Another controller, which somebody has built, on the same workload. It runs as the cluster's admin."""

import contextlib
import time
from pathlib import Path

import rig
from bench import meter, workload
from bench.stand import Cost, Stand
from rig import Trimtab, load_manifests, wait_for
from rig.front.control import REGION
from rig.process import Process
from rig.provider_config import credentials_secret, provider_config

STYLES = {"classic": workload.classic, "ack": workload.ack, "upjet": workload.network}
POLL = 60


def arguments(style: str, url: str) -> list[str]:
    """Each is at its defaults, but for where it connects and how often it polls."""
    if style != "ack":
        return [f"--poll={POLL}s", *(["--certs-dir=", "--metrics-bind-address=0"] if style == "upjet" else [])]
    endpoints = [f"--aws-endpoint-url={url}", f"--aws-identity-endpoint-url={url}", "--allow-unsafe-aws-endpoint-urls"]
    listening = ["--metrics-addr=0", "--healthz-addr=0"]
    return [f"--aws-region={REGION}", f"--reconcile-default-resync-seconds={POLL}", *endpoints, *listening]


def configure(stand: Stand, style: str) -> None:
    config = provider_config(stand.aws.url)
    if style == "classic":
        config["apiVersion"] = "aws.crossplane.io/v1beta1"
    else:
        config["spec"]["endpoint"]["services"] = ["ec2", "sts"]
    if style != "ack":
        stand.kube.apply([credentials_secret(stand.aws.key), config])


def converge(stand: Stand, style: str, process: Process, networks: int) -> Cost:
    kube, aws, pids = stand.kube, stand.aws, [process.pid]
    objects = [obj for number in range(networks) for obj in STYLES[style](f"net{number}")]

    def ready(obj: dict) -> bool:
        return (
            kube.condition(kube.get(obj), "ACK.ResourceSynced" if style == "ack" else "Ready").get("status") == "True"
        )

    aws.forget_calls()
    stand.cluster.audit.forget()
    before, start = meter.cpu(pids), time.monotonic()
    kube.apply(objects)
    for obj in objects:
        wait_for(lambda obj=obj: ready(obj), 600, lambda obj=obj: f"{kube.report([obj])}\n{process.tail(5)}")
    cost = Cost(0, 0, meter.cpu(pids) - before, time.monotonic() - start, len(aws.calls()))
    cost.kube_writes = len(stand.cluster.audit.writes(user="peer"))
    time.sleep(10)
    aws.forget_calls()
    time.sleep(POLL)
    cost.sweep = len(aws.calls())
    cost.pss, cost.rss = meter.memory(pids)
    stand.check(networks)
    return cost


def measure(aws: rig.Front, folder: Path, style: str, program: Path, crds: Path, networks: int) -> Cost:
    """In a cluster of its own, since its CRDs may have the names of trimtab's."""
    with rig.Cluster(folder / style) as cluster, Trimtab(cluster, aws) as surroundings, contextlib.ExitStack() as stack:
        stand = Stand(cluster, aws, None)
        definitions = load_manifests(sorted(crds.glob("*.yaml")))
        cluster.kube.apply(definitions)
        cluster.kube.wait_established(definitions, timeout=600)
        role = {"apiGroup": "rbac.authorization.k8s.io", "kind": "ClusterRole", "name": "cluster-admin"}
        binding = {"apiVersion": f"{role['apiGroup']}/v1", "kind": "ClusterRoleBinding", "metadata": {"name": "peer"}}
        cluster.kube.apply(binding | {"roleRef": role, "subjects": [{"kind": "User", "name": "peer"}]})
        configure(stand, style)
        env = surroundings.env | {"KUBECONFIG": str(cluster.kubeconfig("peer")), "ACK_SYSTEM_NAMESPACE": "default"}
        env |= {"AWS_ACCESS_KEY_ID": aws.key.id, "AWS_SECRET_ACCESS_KEY": aws.key.secret}
        process = Process([program, *arguments(style, aws.url)], folder / f"{style}.log", env)
        stack.callback(process.stop)
        time.sleep(5)
        assert process.status is None, process.tail()
        meter.wait_idle(lambda: [process.pid, *cluster.pids()], share=0.2)
        cost = converge(stand, style, process, networks)
    aws.reset()
    return cost
