"""A paused ProviderConfig stops every write to AWS through it, and nothing else."""

import json

from e2e.shorthand import actions, annotate, dressed, ready, reasons, scrape, vpc, vpcs
from rig import wait_for
from rig.managed import edit, external_name

CONFIG = {"apiVersion": "aws.upbound.io/v1beta1", "kind": "ProviderConfig", "metadata": {"name": "default"}}


def freeze(kube, trimtab):
    before = len(trimtab.logs("writes paused"))
    kube.patch(CONFIG, annotate({"crossplane.io/paused": "true"}))
    wait_for(lambda: len(trimtab.logs("writes paused")) > before, what="the freeze")


def thaw(kube):
    kube.patch(CONFIG, annotate({"crossplane.io/paused": None}))


def waits(kube, obj, write):
    return kube.wait_condition(obj, "Synced", "False", reason="ReconcilePaused", message=f"the {write} waits")


def test_every_write_waits_and_says_why_while_reads_go_on(kube, aws, trimtab):
    trimtab.configure("other")
    drifting, edited, deleted, still = kube.wait_ready(
        kube.apply([vpc(name, enableDnsHostnames=True) for name in ("drifting", "edited", "deleted", "still")])
    )
    freeze(kube, trimtab)
    ready(kube, dressed(vpc("elsewhere"), providerConfigRef={"name": "other"}))
    aws.forget_calls()

    aws.client("ec2").modify_vpc_attribute(VpcId=external_name(drifting), EnableDnsHostnames={"Value": False})
    kube.patch(edited, edit(tags={"a": "b"}))
    kube.delete(deleted)
    new = kube.apply(vpc("new"))
    found = waits(kube, drifting, "update")
    assert found["status"]["atProvider"]["enableDnsHostnames"] is False
    assert kube.condition(found, "Ready")["status"] == "True"
    assert kube.condition(found, "UpToDate")["message"] == "enableDnsHostnames is false in AWS and true in the spec"
    assert 'ProviderConfig "default"' in kube.condition(waits(kube, deleted, "delete"), "Synced")["message"]
    waits(kube, edited, "update")
    assert "finalizers" not in waits(kube, new, "create")["metadata"]
    assert kube.condition(kube.get(still), "Synced")["status"] == "True"
    assert scrape(trimtab)["trimtab_paused_provider_configs"] == 1
    wait_for(lambda: "WritesPaused" in reasons(kube, kube.get(CONFIG)))
    reports = json.loads(trimtab.rehearse("plan", "-o", "json").stdout)["objects"]
    assert {each["name"]: each["action"] for each in reports if each.get("frozen")} == {
        "deleted": "delete",
        "drifting": "update",
        "edited": "update",
        "new": "create",
    }
    assert aws.writes() == []

    thaw(kube)
    kube.wait_gone(deleted)
    kube.wait_ready([drifting, edited, new])
    kube.wait_condition(drifting, "UpToDate", "True")
    wait_for(lambda: len(trimtab.history("vpc/edited")) == 3)
    assert [trimtab.history(f"vpc/{name}")[-1]["reason"] for name in ("edited", "drifting")] == ["edit", "drift"]
    assert sorted(actions(aws)) == ["CreateTags", "CreateVpc", "DeleteVpc", "ModifyVpcAttribute"]


def test_a_freeze_holds_over_a_restart(kube, aws, trimtab):
    obj = ready(kube, vpc())
    trimtab.stop()
    kube.patch(CONFIG, annotate({"crossplane.io/paused": "true"}))
    kube.delete(obj)
    trimtab.start()
    waits(kube, obj, "delete")
    assert actions(aws) == ["CreateVpc"]


def test_a_create_that_is_queued_behind_throttles_is_not_sent(kube, aws, trimtab):
    with aws.throttle("CreateVpc", times=None) as throttle:
        obj = kube.apply(vpc())
        throttle.wait()
        freeze(kube, trimtab)
        wait_for(lambda: trimtab.logs("called AWS", action="CreateVpc", outcome="unsent", code="Paused"))
    waits(kube, obj, "create")
    assert vpcs(aws) == {}
    thaw(kube)
    kube.wait_ready(obj)
    assert len(vpcs(aws)) == 1


def test_an_executor_does_not_try_a_write_again(kube, aws, unstarted_trimtab):
    trimtab = unstarted_trimtab.start(call_timeout="60s")
    obj = ready(kube, vpc())
    with aws.hold("CreateTags") as hold:
        kube.patch(obj, edit(tags={"a": "b"}))
        hold.wait()
        freeze(kube, trimtab)
        wait_for(lambda: trimtab.logs("call recalled"), what="the executor to hear of it")
        hold.drop()
    waits(kube, obj, "update")
    assert len(aws.writes("CreateTags")) == 1
