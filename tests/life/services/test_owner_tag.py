"""Kinds whose spec has no map of tags still carry the owner's tag, and a lost create is settled by it."""

import json

import pytest

from life.shorthand import change, make, poll, start, until
from life.simulation import Simulation, unsettled
from life.subject import Subject
from rig.managed import EXTERNAL_NAME

CREATES = {
    "autoscaling/autoscaling_group": "CreateAutoScalingGroup",
    "cloudwatch/dashboard": "PutDashboard",
    "docdb/cluster_snapshot": "CreateDBClusterSnapshot",
    "ec2/subnet_cidr_reservation": "CreateSubnetCidrReservation",
}


def make_namesake(it: Subject) -> None:
    """Another cluster's object with the same spec, for a resource of the same name."""
    other = Simulation(it.world.stepper, own=True)
    theirs = it.get() | {"metadata": {"name": "theirs", "uid": "theirs", "generation": 1}, "status": {}}
    theirs["metadata"]["annotations"] = {EXTERNAL_NAME: "example"}
    other.kube.plant(theirs)
    other.wait(theirs, unsettled)


# An alarm has tags of its own, and its create too would overwrite a namesake.
@pytest.mark.parametrize(("example", "action"), [*CREATES.items(), ("cloudwatch/metric_alarm", "PutMetricAlarm")])
def test_a_namesake_is_not_taken_for_what_a_lost_create_made(aws, subject, example, action):
    it = subject(example)
    with aws.drop_request(action):
        start(it)
        until(it, "Synced", "the outcome of a create is unknown")
    make_namesake(it)
    aws.forget_calls()
    until(it, "Synced", "is not this object's")
    it.delete()
    assert aws.writes() == []


@pytest.mark.parametrize(("example", "action"), CREATES.items())
def test_the_tag_proves_a_lost_create_and_shows_nowhere(aws, subject, example, action):
    it = subject(example)
    aws.lose_reply(action)
    obj = make(it)
    [create] = aws.writes(action)
    assert obj["metadata"]["uid"] in json.dumps(create.params)
    assert json.loads(obj["metadata"]["annotations"]["trimtab/binding"])["proof"] == "tag"
    assert poll(it) == []
    assert "trimtab-uid" not in json.dumps([it.get()["spec"], it.get()["status"]])


def test_a_mirror_rule_has_the_tag_beside_its_client_token(aws, subject):
    it = subject("ec2/traffic_mirror_filter_rule")
    tags = {"trimtab-uid": make(it)["metadata"]["uid"]}
    assert it.look(it.name())["tags"] == tags
    assert "tags" not in it.get()["status"]["atProvider"]


def test_a_groups_owner_tag_reaches_no_instance_and_no_spec_changes_it(aws, subject):
    it = subject("autoscaling/autoscaling_group")
    copied = [{"key": "trimtab-uid", "value": "another", "propagateAtLaunch": True}]
    uid = make(it, tag=copied)["metadata"]["uid"]
    [tag] = aws.writes()[0].params["Tags"]
    assert (tag["Key"], tag["Value"], tag["PropagateAtLaunch"]) == ("trimtab-uid", uid, False)
    assert change(it, tag=None) == []


def test_a_group_with_all_the_tags_that_aws_allows_goes_without(aws, subject):
    it = subject("autoscaling/autoscaling_group")
    make(it, tag=[{"key": f"key-{number}", "value": "x", "propagateAtLaunch": False} for number in range(50)])
    assert len(aws.writes()[0].params["Tags"]) == 50


def test_a_group_tag_cannot_be_the_owners(aws, subject):
    it = subject("autoscaling/group_tag")
    start(it, "web,trimtab-uid", tag={"key": "trimtab-uid", "value": "mine", "propagateAtLaunch": False})
    until(it, "Synced", "marks which object")
    assert aws.writes() == []
