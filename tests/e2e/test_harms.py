"""A plan says what will hurt, and a change that AWS holds back shows in the condition, the plan and the journal."""

import json

import pytest
import yaml

from e2e.composites import SIBLING, composed, render
from e2e.shorthand import managed, ready
from rig import wait_for
from rig.front.control import REGION
from rig.front.rds import store
from rig.managed import edit

INSTANCE = "Instance.rds.aws.upbound.io"
QUEUE, POLICY = "Queue.sqs.aws.upbound.io", "QueueRedriveAllowPolicy.sqs.aws.upbound.io"


def instance(**fields):
    usual = {"engine": "postgres", "engineVersion": "15.4", "allocatedStorage": 20, "instanceClass": "db.t4g.micro"}
    own = {"identifier": "orders", "username": "app", "manageMasterUserPassword": True, "backupRetentionPeriod": 7}
    return managed(INSTANCE, "orders", region=REGION, **usual | own | fields)


@pytest.mark.kinds(INSTANCE)
def test_a_database_is_warned_of_and_then_pending(kube, aws, trimtab, tmp_path, wait_quiet, assert_quiet):
    def plan(*args):
        return trimtab.rehearse("plan", "--kinds", INSTANCE, *args)

    def journal(*args):
        return trimtab.command("journal", *args, "--state-dir", trimtab.state_dir).stdout

    def listed():
        return json.loads(journal("list", "-o", "json"))["objects"][0]

    obj = ready(kube, instance())
    (file := tmp_path / "orders.yaml").write_text(
        yaml.safe_dump(instance(engineVersion="16.1", backupRetentionPeriod=1))
    )
    [told] = json.loads(plan("-f", file, "-o", "json").stdout)["objects"]
    assert [(harm["effect"], harm["field"]) for harm in told["harms"]] == [
        ("refused", "engineVersion"),
        ("destroys", "backupRetentionPeriod"),
        ("restarts", "engineVersion"),
    ]
    for done in (plan("-f", file), plan("-f", file, "-o", "markdown")):
        assert done.returncode == 1
        assert all(harm["text"] in done.stdout for harm in told["harms"])

    kube.patch(obj, edit(instanceClass="db.m6g.large"))
    kube.wait_condition(obj, "UpToDate", "False", reason="UpdateRequested", message="maintenance window: instanceClass")
    kube.wait_ready(obj)
    wait_quiet()
    assert_quiet(polls=2)
    pending = [{"field": "instanceClass", "from": "db.t4g.micro", "to": "db.m6g.large"}]
    assert json.loads(plan("-o", "json").stdout)["objects"][0]["pending"] == pending
    assert (listed()["state"], listed()["pending"]) == ("pending", pending)
    shown = plan()
    assert shown.returncode == 0
    for text in (shown.stdout, journal("show", "orders")):
        assert any("pending" in line.lower() and "db.m6g.large" in line for line in text.splitlines()), text
    assert "instanceClass" in journal("list", "--state", "pending")

    store.databases(aws)[0].maintain()
    kube.wait_condition(obj, "UpToDate", "True")
    wait_for(lambda: listed()["state"] == "ok", what="the journal to drop the report")


@pytest.mark.kinds(QUEUE, POLICY)
def test_what_a_composite_drops_is_warned_of(kube, trimtab, tmp_path):
    shop = {"apiVersion": "composites.test/v1", "kind": "XShop", "metadata": {"name": "shop", "uid": "aaaaa"}}
    policy = json.dumps({"redrivePermission": "denyAll"})
    jobs = managed(QUEUE, "", region=REGION)
    allow = managed(POLICY, "", region=REGION, queueUrlSelector=SIBLING, redriveAllowPolicy=policy)
    kube.wait_ready(kube.apply(composed(shop, {"jobs": jobs, "allow": allow})))
    del shop["metadata"]["uid"]
    (file := tmp_path / "shop.yaml").write_text(yaml.safe_dump_all(render(shop, {"mail": jobs})))
    done = trimtab.rehearse("plan", "--kinds", f"{QUEUE},{POLICY}", "-f", file, "-o", "json")
    told = {each["composed"]["as"]: (each["action"], each.get("harms")) for each in json.loads(done.stdout)["objects"]}
    assert told == {
        "jobs": ("delete", [{"effect": "destroys", "text": "All its messages are deleted."}]),
        "allow": ("delete", None),
        "mail": ("create", None),
    }
