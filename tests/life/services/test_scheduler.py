"""Schedules, whose update drops what it leaves out and which AWS may delete by itself."""

import datetime

import pytest

from life.shorthand import actions, change, delete, make, until
from rig.managed import external_name


def test_a_schedule_without_a_name_gets_one_in_the_default_group(subject):
    it = subject("scheduler/schedule")
    del it.spec["name"]
    made = make(it)
    assert external_name(made) == f"default/trimtab-{made['metadata']['uid']}"


def test_an_update_keeps_what_the_spec_never_named(subject):
    it = subject("scheduler/schedule")
    make(it, initial={"state": "DISABLED", "target": {"input": "{}", "sqsParameters": {"messageGroupId": "a"}}})
    [call] = change(it, scheduleExpression="rate(2 days)")
    target = call.params["Target"]
    assert (call.params["State"], target["Input"], target["SqsParameters"]) == (
        "DISABLED",
        "{}",
        {"MessageGroupId": "a"},
    )


def test_one_that_has_run_and_deleted_itself_is_not_made_again(subject):
    it = subject("scheduler/schedule")
    moment = it.aws.now() + datetime.timedelta(minutes=2)
    make(it, scheduleExpression=f"at({moment:%Y-%m-%dT%H:%M:%S})", actionAfterCompletion="DELETE")
    it.world.rest(it.obj)
    it.aws.client("scheduler").delete_schedule(Name="nightly")
    it.world.stepper.forget_reads()
    it.aws.forget_calls()
    until(it, "Synced", "has ended")
    assert it.aws.writes() == []
    assert [call.action for call in change(it, scheduleExpression="at(2090-01-01T00:00:00)")] == ["CreateSchedule"]


@pytest.mark.parametrize(("rate", "again"), [("1 day", False), ("6 hours", False), ("90 minutes", True)])
def test_a_rate_is_not_made_again_once_its_last_run_may_be_over(subject, rate, again):
    it = subject("scheduler/schedule")
    end = f"{it.aws.now() + datetime.timedelta(hours=5):%Y-%m-%dT%H:%M:%SZ}"
    make(it, scheduleExpression=f"rate({rate})", endDate=end, actionAfterCompletion="DELETE")
    it.world.rest(it.obj)
    it.aws.client("scheduler").delete_schedule(Name="nightly")
    it.world.stepper.forget_reads()
    it.aws.forget_calls()
    if again:
        it.world.wait(it.obj, lambda _: [] if it.aws.writes() else ["it is not made again"])
    else:
        until(it, "Synced", "has ended")
    assert actions(it.aws.writes()) == ["CreateSchedule"] * again


def test_the_default_group_is_only_let_go(subject):
    it = subject("scheduler/schedule_group")
    it.spec["name"] = "default"
    make(it, "default")
    assert delete(it) == []
