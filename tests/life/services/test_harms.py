"""What a pass says will hurt, and what it says is pending. tests/unit/test_harm.c has the declarations' own cases."""

import pytest

from life.shorthand import change, make, poll, until
from life.simulation import condition, unsettled
from life.subject import Subject
from rig.front.rds import store
from rig.managed import edit

LARGE = "db.m6g.large"


def report(it: Subject, **fields) -> dict:
    """What the next pass would say after this edit."""
    it.kube.patch(it.obj, edit(**fields))
    return it.world.foresee(it.obj)


def harms(said: dict) -> list[tuple]:
    return [(harm["effect"], harm.get("field")) for harm in said.get("harms", [])]


def up_to_date(it: Subject) -> tuple:
    return tuple(condition(it.get(), "UpToDate").get(key) for key in ("status", "reason", "message"))


def test_a_change_that_is_known_to_be_refused_is_still_left_to_aws(aws, subject):
    it = subject("rds/instance")
    make(it)
    said = report(it, engineVersion="17.2")
    assert (said["action"], harms(said)) == ("update", [("refused", "engineVersion"), ("restarts", "engineVersion")])
    until(it, "Synced", "AllowMajorVersionUpgrade")
    assert aws.writes("ModifyDBInstance")[-1].params["EngineVersion"] == "17.2"


def test_what_is_blocked_restarts_nothing(subject):
    it = subject("eks/cluster")
    make(it, version="1.33")
    said = report(it, version="1.32")
    assert (said["action"], harms(said)) == ("blocked", [("refused", "version")])


def test_a_replacement_destroys_only_once_it_is_ordered_and_updates_nothing(subject):
    it = subject("rds/instance")
    make(it)
    assert harms(report(it, dbName="other")) == []
    it.kube.patch(it.obj, {"metadata": {"annotations": {"trimtab/replace": it.name()}}})
    said = report(it, instanceClass=LARGE)
    assert (said["action"], harms(said)) == ("replace", [("destroys", None)])


def test_a_delete_that_has_read_nothing_yet_goes_by_the_status_and_the_present_spec(aws, subject):
    it = subject("rds/instance")
    make(it, deletionProtection=True, skipFinalSnapshot=False, finalSnapshotIdentifier="last")
    it.kube.patch(it.obj, {"metadata": {"finalizers": [*it.get()["metadata"]["finalizers"], "example.org/hold"]}})
    it.kube.delete(it.obj)
    assert harms(report(it)) == [("refused", None)]
    said = report(it, skipFinalSnapshot=True)
    assert (said["waiting"], harms(said)) == (
        "waiting for the finalizer example.org/hold",
        [("refused", None), ("destroys", None)],
    )


@pytest.mark.parametrize("spec", [{"deletionPolicy": "Orphan"}, {"managementPolicies": ["Observe"]}])
def test_what_is_only_let_go_loses_nothing(subject, spec):
    it = subject("sqs/queue")
    make(it)
    it.kube.delete(it.obj)
    assert harms(report(it)) == [("destroys", None)]
    it.kube.patch(it.obj, {"spec": spec})
    assert harms(report(it)) == []


def test_only_an_edit_of_what_is_watched_refreshes_a_groups_instances(aws, subject):
    it = subject("autoscaling/autoscaling_group")
    make(it, instanceRefresh={"strategy": "Rolling", "triggers": ["health_check_type"]}, healthCheckType="EC2")
    aws.client("autoscaling").update_auto_scaling_group(AutoScalingGroupName=it.name(), HealthCheckType="ELB")
    it.world.stepper.forget_reads()
    said = report(it, maxSize=9)
    assert (len(said["changes"]), harms(said)) == (2, [])
    it.world.wait(it.obj, unsettled)
    assert harms(report(it, healthCheckType="ELB")) == [("rolls", "healthCheckType")]


def test_a_pending_change_is_quiet_and_shown_until_the_window(aws, subject):
    it = subject("rds/instance")
    make(it, applyImmediately=False)
    change(it, instanceClass=LARGE)
    message = f'pending in AWS until the maintenance window: instanceClass from "db.t4g.micro" to "{LARGE}"'
    assert up_to_date(it) == ("False", "UpdateRequested", message)
    it.world.assert_quiet(it.obj)

    assert harms(report(it, instanceClass="db.t4g.micro")) == []  # going back only cancels
    assert harms(report(it, instanceClass=LARGE, copyTagsToSnapshot=True)) == []
    [hastened] = report(it, applyImmediately=True)["harms"]
    assert (hastened["field"], hastened["text"].endswith("at once.")) == ("instanceClass", True)

    report(it, applyImmediately=False, copyTagsToSnapshot=False)
    store.databases(aws)[0].maintain()
    assert poll(it) == []
    assert (up_to_date(it), "pending" in report(it)) == (("True", "ObserveMatched", None), False)


def test_an_observer_shows_what_others_have_left_pending(aws, subject):
    it = subject("rds/instance")
    make(it, applyImmediately=False)
    it.kube.patch(it.obj, {"spec": {"managementPolicies": ["Observe"]}})
    aws.client("rds").modify_db_instance(DBInstanceIdentifier="orders", DBInstanceClass=LARGE)
    poll(it)
    assert up_to_date(it)[:2] == ("False", "UpdateRestricted")
    assert "pending in AWS" in up_to_date(it)[2]


@pytest.mark.parametrize(
    ("example", "field", "value"),
    [
        ("rds/cluster", "engineVersion", "16.8"),
        ("rds/cluster_instance", "instanceClass", "db.r6g.xlarge"),
        ("docdb/cluster_instance", "instanceClass", "db.r6g.xlarge"),
        ("elasticache/cluster", "numCacheNodes", 3),
        ("elasticache/replication_group", "nodeType", "cache.m6g.xlarge"),
        ("mq/broker", "hostInstanceType", "mq.m5.xlarge"),
    ],
)
def test_each_kind_shows_just_what_is_pending(subject, example, field, value):
    it = subject(example)
    make(it, applyImmediately=False)
    assert ("pending" in report(it), up_to_date(it)[0]) == (False, None)
    change(it, **{field: value})
    assert [(each["field"], each["to"]) for each in report(it)["pending"]] == [(field, value)]
    assert field in up_to_date(it)[2]


def test_a_brokers_user_is_pending_until_the_reboot(aws, subject):
    it = subject("mq/user")
    make(it, groups=["a"])
    assert "username from unset" in up_to_date(it)[2]
    aws.client("mq").reboot_broker(BrokerId=it.spec["brokerId"])
    for _ in range(3):  # a broker moves on as it is described
        aws.client("mq").describe_broker(BrokerId=it.spec["brokerId"])
    poll(it)
    assert up_to_date(it)[0] == "True"
    change(it, groups=["b"])
    assert report(it)["pending"] == [{"field": "groups", "from": ["a"], "to": ["b"]}]
