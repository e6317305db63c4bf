"""What the kubelet does about a stage that hangs, or that outgrows its memory."""

import os
import secrets
import signal

import pytest
import yaml

from cluster import release
from cluster.node import restarts, status_of
from rig import wait_for
from rig.chart import CHART
from rig.managed import ec2_object, edit
from rig.product import STAGES


@pytest.fixture(scope="module", autouse=True)
def vpc(cluster, kube, aws):
    release.install(cluster, aws, kinds=["VPC.ec2.aws.upbound.io", "Policy.iam.aws.upbound.io"])
    return kube.wait_ready(kube.apply(ec2_object("VPC", "first", cidrBlock="10.0.0.0/16")))


@pytest.mark.parametrize("hung", [("planner",), ("watcher", "resolver", "executor")], ids="+".join)
def test_hung_stages_are_restarted_and_no_others(cluster, kube, vpc, hung):
    [pod] = cluster.wait_rollout("trimtab")
    for stage in hung:
        os.kill(cluster.pid(pod, stage), signal.SIGSTOP)
    kube.wait_condition(pod, "Ready", "False", timeout=90)
    wanted = {stage: count + (stage in hung) for stage, count in restarts(pod).items()}
    wait_for(lambda: restarts(kube.get(pod)) == wanted, 240, lambda: f"{wanted}, not {restarts(kube.get(pod))}")
    kube.wait_condition(pod, "Ready", timeout=90)
    kube.wait_ready(kube.patch(vpc, edit(tags={"hung": hung[0]})))
    assert restarts(kube.get(pod)) == wanted


def test_large_objects_overrun_a_small_limit_and_fit_the_usual_one(cluster, kube, aws, vpc):
    def limit(memory):
        resolver = {"resources": {"limits": {"memory": memory}}}
        release.upgrade(cluster, resolver=resolver)
        return cluster.wait_rollout("trimtab")[0]

    pod = limit("16Mi")
    aws.forget_calls()
    for number in range(48):  # 24 MB, which do not compress
        metadata = {"name": f"large-{number}", "annotations": {"crossplane.io/paused": "true"}}
        policy = {"apiVersion": "iam.aws.upbound.io/v1beta1", "kind": "Policy", "metadata": metadata}
        kube.create(policy | {"spec": {"forProvider": {"policy": secrets.token_urlsafe(375_000)}}})

    def last_end():
        return status_of(kube.get(pod), "resolver")["lastState"].get("terminated")

    assert wait_for(last_end, 90)["reason"] == "OOMKilled"
    pod = limit(yaml.safe_load((CHART / "values.yaml").read_text())["resolver"]["resources"]["limits"]["memory"])
    kube.wait_ready(kube.patch(vpc, edit(tags={"memory": "enough"})), 120)
    assert restarts(kube.get(pod)) == dict.fromkeys(STAGES, 0)
    assert [call.action for call in aws.writes()] == ["CreateTags"]
