"""The chart, installed by Helm and run from the image."""

import contextlib
import json
import os
import signal
from http.client import HTTPConnection
from pathlib import Path

from containers.kubelet import TOKEN, podman
from rig import chart, load_manifests, wait_for
from rig.cluster import NAMESPACE
from rig.inventory import inventory
from rig.managed import EXAMPLES, edit
from rig.process import Port
from rig.product import STAGES
from rig.provider_config import provider_config


def answers(probe):
    with contextlib.suppress(OSError), contextlib.closing(HTTPConnection("127.0.0.1", probe["port"])) as connection:
        connection.request("GET", probe["path"])
        return connection.getresponse().status == 200


def test_the_chart_from_install_to_uninstall(cluster, kube, aws, kubelet):
    ports = [Port() for _ in range(6)]
    webhook, metrics, health, near, far, door = (port.number for port in ports)
    identity = {"AWS_ACCESS_KEY_ID": aws.key.id, "AWS_SECRET_ACCESS_KEY": aws.key.secret}
    values = {
        "kinds": ["ec2.aws.upbound.io", "Bucket.s3.aws.upbound.io"],
        "webhook": {"port": webhook},
        "metrics": {"port": metrics},
        "health": {"port": health, "executorPort": near},
        "executor": {"maxCalls": 2, "env": [{"name": name, "value": value} for name, value in identity.items()]},
        "executors": {"enabled": True, "port": door},
    }
    release = ["--kubeconfig", cluster.kubeconfig("admin"), "--namespace", NAMESPACE]
    chart.helm("install", "trimtab", chart.CHART, *release, values=values)

    setup = kubelet(*kube.list("Job", NAMESPACE))
    assert podman("wait", f"{setup.name}-watcher").stdout == "0\n"
    group = kubelet(kube.get("Deployment", "trimtab", NAMESPACE))
    # The two pods share this machine's ports.
    executors = json.dumps(kube.get("Deployment", "trimtab-executors", NAMESPACE)).replace(str(near), str(far))
    outside = kubelet(json.loads(executors))
    wait_for(lambda: all(map(answers, group.probes() + outside.probes())), 90, "every probe to pass")
    wait_for(lambda: "joined the planner" in outside.logs())

    for stage in STAGES:
        process = Path(f"/proc/{group.inspect(stage)['State']['Pid']}")
        status = dict(line.split(":\t", 1) for line in (process / "status").read_text().splitlines())
        assert (status["Uid"].split()[0], int(status["CapBnd"], 16), status["NoNewPrivs"]) == ("2000", 0, "1")
        assert " / ro," in (process / "mountinfo").read_text()
        assert (f" {TOKEN} " in (process / "mountinfo").read_text()) == (stage == "watcher")
        assert (aws.key.secret.encode() in (process / "environ").read_bytes()) == (stage == "executor")

    config = provider_config(aws.url)
    config["spec"]["credentials"] = {"source": "IRSA"}
    network = load_manifests(EXAMPLES / "network.yaml")
    kube.resource(config)
    kube.apply(config)
    with aws.hold("CreateSubnet", executed=True) as held:
        kube.apply(network)
        held.wait()
        os.kill(group.inspect("planner")["State"]["Pid"], signal.SIGKILL)
    kube.wait_ready(network, timeout=180)
    assert sum(map(len, inventory(aws).values())) == len(network)

    # The bucket is written at one version and stored at another, so the API server must reach the Service.
    bucket = {"apiVersion": "s3.aws.upbound.io/v1beta1", "kind": "Bucket", "metadata": {"name": "through-the-service"}}
    kube.wait_ready(kube.apply(bucket | edit(region="us-east-1")))

    for stage in ("watcher", "resolver", "executor"):
        os.kill(group.inspect(stage)["State"]["Pid"], signal.SIGKILL)
        kube.wait_ready(kube.patch(network[0], edit(tags={"killed": stage})))
    listed = group.run("planner", "trimtab", "journal", "list")
    assert (listed.returncode, network[0]["metadata"]["name"] in listed.stdout) == (0, True), listed.stderr
    history = group.run("planner", "trimtab", "journal", "history", "-o", "json").stdout.splitlines()
    remote = {json.loads(line)["call"] for line in outside.logs().splitlines() if '"call"' in line}
    assert remote & {json.loads(line)["call"] for line in history}
    assert [request for request in cluster.audit.requests() if request.status == 403] == []

    podman("pod", "stop", "--time", 40, group.name)
    assert [group.inspect(stage)["State"]["ExitCode"] for stage in STAGES] == [0] * 4
    before = inventory(aws)
    chart.helm("uninstall", "trimtab", *release)
    assert kube.list("Deployment", NAMESPACE) == []
    assert all("deletionTimestamp" not in kube.get(obj)["metadata"] for obj in network)
    assert inventory(aws) == before


def test_the_image_is_small_and_trusts_the_usual_roots():
    [image] = json.loads(podman("image", "inspect", os.environ["IMAGE"]).stdout)
    assert image["Config"]["User"] == "2000:2000"
    assert image["Size"] < 40e6
    root = Path(podman("image", "mount", os.environ["IMAGE"]).stdout.strip())
    try:
        assert (root / "etc/ssl/certs/ca-certificates.crt").read_text().count("BEGIN CERTIFICATE") > 100
        assert {path.name for path in (root / "usr/bin").iterdir()} == {"trimtab", *(f"trimtab-{s}" for s in STAGES)}
    finally:
        podman("image", "unmount", os.environ["IMAGE"])
