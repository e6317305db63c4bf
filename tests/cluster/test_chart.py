"""One release from install to uninstall. The tests follow each other, and share it."""

import os
import signal
from pathlib import Path

import pytest

from cluster import release
from cluster.node import restarts, status_of
from rig import load_manifests, wait_for
from rig.cluster import NAMESPACE
from rig.inventory import inventory
from rig.managed import EXAMPLES, ec2_object, edit, external_name
from rig.product import STAGES
from rig.provider_config import credentials_secret, provider_config

PLATFORM = load_manifests(EXAMPLES / "platform.yaml")
TOKEN = "/var/run/secrets/kubernetes.io/serviceaccount"


def install(cluster, aws):
    executors = {"enabled": True, "replicas": 1, "autoscaling": {"enabled": False}}
    release.install(cluster, aws, executors=executors, executor={"maxCalls": 2}, tenants={"endpoints": [aws.url]})


@pytest.fixture(scope="module", autouse=True)
def platform(cluster, kube, aws):
    install(cluster, aws)
    kube.wait_ready(kube.apply(PLATFORM), 300)


@pytest.fixture
def pod(cluster):
    [found] = cluster.wait_rollout("trimtab")
    return found


def test_the_platform_converged_with_help_from_another_pod(cluster, kube, aws, pod):
    assert restarts(pod) == dict.fromkeys(STAGES, 0)
    assert aws.client("eks").list_clusters()["clusters"] == ["platform"]
    history = cluster.kubectl("exec", "deploy/trimtab", "-c", "planner", "--", "trimtab", "journal", "history")
    assert "CreateCluster" in history
    assert '"call"' in cluster.kubectl("logs", "deploy/trimtab-executors")
    assert [request for request in cluster.audit.requests() if request.status == 403] == []
    # This is not the version that is stored, so the API server must reach the Service.
    old = kube.request("GET", "/apis/eks.aws.upbound.io/v1beta1/clusters")["items"]
    assert [type(each["spec"]["forProvider"]["vpcConfig"]) for each in old] == [list]


@pytest.mark.parametrize("stage", STAGES)
def test_each_container_has_only_its_own(cluster, aws, pod, stage):
    process = Path(f"/proc/{cluster.pid(pod, stage)}")
    status = dict(line.split(":\t", 1) for line in (process / "status").read_text().splitlines())
    assert (status["Uid"].split()[0], int(status["CapBnd"], 16)) == ("2000", 0)
    assert (status["NoNewPrivs"], status["Seccomp"]) == ("1", "2")
    assert " / ro," in (process / "mountinfo").read_text()
    assert (f" {TOKEN} " in (process / "mountinfo").read_text()) == (stage == "watcher")
    assert (aws.key.secret.encode() in (process / "environ").read_bytes()) == (stage == "executor")


@pytest.mark.parametrize("loss", ["the planner is killed", "the pod is deleted", "the pod is deleted by force"])
def test_a_create_in_flight_is_made_once(cluster, kube, aws, pod, loss):
    name = loss.replace(" ", "-")
    aws.forget_calls()
    with aws.hold("CreateVpc", executed=True) as held:
        vpc = kube.apply(ec2_object("VPC", name, cidrBlock="10.9.0.0/16"))
        held.wait()
        if loss == "the planner is killed":
            os.kill(cluster.pid(pod, "planner"), signal.SIGKILL)
            wait_for(lambda: restarts(kube.get(pod))["planner"])
        else:
            force = ["--force", "--grace-period=0"] if "force" in loss else []
            cluster.kubectl("delete", "pod", pod["metadata"]["name"], "--wait=false", *force)
            kube.wait_gone(pod, 90)
    made = external_name(kube.wait_ready(vpc, 240))
    assert [call.result["Vpc"]["VpcId"] for call in aws.writes("CreateVpc", executed=True)] == [made]
    kube.delete(vpc)
    kube.wait_gone(vpc)


def tenant(kube, aws, namespace):
    """A namespace with credentials of its own. Returns a function that makes manifests for it."""
    config, secret = provider_config(aws.url), credentials_secret(aws.key)
    config["apiVersion"] = "aws.m.upbound.io/v1beta1"
    config["metadata"]["namespace"] = secret["metadata"]["namespace"] = namespace
    kube.apply([{"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": namespace}}, secret, config])

    def manifest(kind, **fields):
        obj = ec2_object(kind, namespace, **fields) | {"apiVersion": "ec2.aws.m.upbound.io/v1beta1"}
        obj["metadata"]["namespace"] = namespace
        obj["spec"]["providerConfigRef"] = {"kind": "ProviderConfig", "name": "default"}
        return obj

    return manifest


@pytest.mark.parametrize("cascade", ["background", "foreground"])
def test_the_garbage_collector_takes_what_an_owner_had(cluster, kube, aws, cascade):
    before, manifest = inventory(aws), tenant(kube, aws, cascade)
    owner = kube.apply({"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "owner", "namespace": cascade}})
    reference = {"apiVersion": "v1", "kind": "ConfigMap", "name": "owner", "uid": owner["metadata"]["uid"]}
    objects = [manifest("VPC", cidrBlock="10.8.0.0/16")]
    objects.append(manifest("Subnet", cidrBlock="10.8.0.0/24", vpcIdRef={"name": cascade}))
    for obj in objects:
        obj["metadata"]["ownerReferences"] = [reference | {"controller": True, "blockOwnerDeletion": True}]
    kube.wait_ready(kube.apply(objects))
    wait_for(lambda: len(kube.list("ProviderConfigUsage.aws.m.upbound.io", cascade)) == 2)
    assert inventory(aws) != before

    cluster.kubectl("delete", "configmap", "owner", "--namespace", cascade, f"--cascade={cascade}", "--wait=false")
    kube.wait_gone([*objects, owner], 120)
    assert inventory(aws) == before
    wait_for(lambda: not kube.list("ProviderConfigUsage.aws.m.upbound.io", cascade))


def test_a_deleted_namespace_takes_its_resources_though_its_credentials_go_first(kube, aws):
    before, manifest = inventory(aws), tenant(kube, aws, "team")
    subnet = manifest("Subnet", cidrBlock="10.7.0.0/24", vpcIdRef={"name": "team"})
    kube.wait_ready(kube.apply([manifest("VPC", cidrBlock="10.7.0.0/16"), subnet]))
    assert inventory(aws) != before
    with aws.fail("DeleteSubnet", times=None):
        kube.delete("Namespace", "team")
        wait_for(lambda: not kube.list("Secret", "team") and aws.calls("DeleteSubnet", error="InternalError"), 120)
    wait_for(lambda: not kube.get("Namespace", "team"), 180, lambda: str(kube.get("Namespace", "team")["status"]))
    assert inventory(aws) == before


def test_uninstalling_stops_every_stage_cleanly_and_leaves_everything(cluster, kube, aws, pod):
    aws.forget_calls()
    kube.patch(pod, {"metadata": {"finalizers": ["tests/exit-codes"]}})
    release.helm(cluster, "uninstall", "trimtab", "--wait")
    wait_for(lambda: kube.get(pod)["status"]["phase"] != "Running", 90)
    assert [status_of(kube.get(pod), stage)["state"]["terminated"]["exitCode"] for stage in STAGES] == [0] * 4
    kube.patch(pod, {"metadata": {"finalizers": None}})
    wait_for(lambda: not kube.list("Pod", NAMESPACE), 90)

    install(cluster, aws)
    kube.wait_ready(kube.patch(PLATFORM[0], edit(tags={"after": "uninstalling"})), 120)
    kube.wait_ready(PLATFORM, 120)
    assert [call.action for call in aws.writes()] == ["CreateTags"]


def test_deleting_its_own_namespace_costs_the_secrets_there_and_resets_no_password(cluster, kube, aws):
    aws.forget_calls()
    kube.delete("Namespace", NAMESPACE)
    wait_for(lambda: not kube.get("Namespace", NAMESPACE), 180)

    install(cluster, aws)
    kube.wait_ready(kube.patch(PLATFORM[0], edit(tags={"after": "the namespace"})), 120)
    [database] = [obj for obj in PLATFORM if obj["kind"] == "Instance"]
    kube.wait_condition(database, "Synced", "False", message="AWS cannot show the password")
    kube.wait_ready([obj for obj in PLATFORM if obj is not database], 120)
    assert [call.action for call in aws.writes()] == ["CreateTags"]


def test_the_platform_goes_with_its_secrets_and_usages(kube, aws):
    wait_for(lambda: kube.get("Secret", "platform-kubeconfig", NAMESPACE))
    kube.delete(PLATFORM)
    kube.wait_gone(PLATFORM, 300)
    assert (inventory(aws), aws.client("eks").list_clusters()["clusters"]) == ({}, [])
    wait_for(lambda: not kube.get("Secret", "platform-kubeconfig", NAMESPACE), 90)
    wait_for(lambda: not kube.list("ProviderConfigUsage.aws.upbound.io"), 90)
