"""What EventBridge's kinds do beyond the common life, in virtual time."""

import json

import pytest

from life.shorthand import actions, change, delete, make, poll, set_secret, shown, start, until
from rig import policy
from rig.front import ACCOUNT, OTHER_ACCOUNT

PATTERN = {
    "source": ["shop", "till"],
    "detail": {"total": [{"numeric": [">", 1, "<", 9]}], "to": [{"anything-but": ["a", "b"]}]},
}
QUEUE = "arn:aws:sqs:us-east-1:123456789012:theirs"


@pytest.mark.parametrize(
    ("other", "drift"),
    [
        ({"source": ["till", "shop", "till"]}, False),
        ({"detail": {"to": [{"anything-but": ["b", "a"]}], "total": [{"numeric": [">", 1, "<", 9]}]}}, False),
        ({"source": ["shop"]}, True),
        ({"detail": PATTERN["detail"] | {"total": [{"numeric": [">", 1, "<=", 9]}]}}, True),
    ],
)
def test_a_pattern_compares_by_meaning(aws, subject, other, drift):
    make(it := subject("cloudwatchevents/rule"), eventPattern=json.dumps(PATTERN), description=None)
    aws.client("events").put_rule(Name="example", EventPattern=json.dumps(PATTERN | other, indent=2))
    assert actions(poll(it)) == ["PutRule"] * drift


def test_a_long_pattern_loses_only_its_layout(aws, subject):
    pattern = {"detail": {"note": [f'a "b {n}\\' for n in range(150)], "total": [0.1]}}
    make(it := subject("cloudwatchevents/rule"), eventPattern=json.dumps(pattern, indent=8))
    assert [call.params["EventPattern"] for call in aws.writes()] == [json.dumps(pattern, separators=(",", ":"))]
    it.world.assert_quiet(it.obj)


def test_a_rule_that_is_enabled_keeps_the_state_that_it_has(aws, subject):
    state = "ENABLED_WITH_ALL_CLOUDTRAIL_MANAGEMENT_EVENTS"
    make(it := subject("cloudwatchevents/rule"), state=state)
    assert [call.params["State"] for call in change(it, state=None, isEnabled=True, description="Other")] == [state]
    it.patch({"state": "DISABLED"})
    until(it, "Synced", "exclude each other")


def test_a_rule_on_another_bus_is_another_rule(aws, subject):
    it, events = subject("cloudwatchevents/rule"), aws.client("events")
    events.put_rule(Name="example", ScheduleExpression="rate(1 day)")
    make(it, eventBusName="orders")
    assert (it.name(), shown(it)["id"]) == ("example", "orders/example")
    assert [call.params["EventBusName"] for call in delete(it)] == ["orders"]
    assert events.describe_rule(Name="example")["ScheduleExpression"] == "rate(1 day)"


def test_a_rule_on_a_bus_given_by_its_arn_is_read_without_a_listing(aws, subject):
    it = subject("cloudwatchevents/rule")
    aws.fail("ListRules", "AccessDeniedException", 400, times=None)
    make(it, eventBusName=f"arn:aws:events:us-east-1:{OTHER_ACCOUNT}:event-bus/orders")
    assert actions(change(it, description="Other")) == ["PutRule"]
    assert actions(delete(it)) == ["DeleteRule"]


def test_another_accounts_bus_of_the_same_name_is_another_bus(aws, subject):
    make(it := subject("cloudwatchevents/rule"), eventBusName="orders")
    assert change(it, eventBusName=f"arn:aws:events:us-east-1:{ACCOUNT}:event-bus/orders") == []
    it.patch({"eventBusName": f"arn:aws:events:us-east-1:{OTHER_ACCOUNT}:event-bus/orders"})
    until(it, "Synced", "trimtab/replace")
    assert aws.writes() == []


def test_a_connection_may_reach_a_private_api():
    needed = (
        "CreateServiceNetworkResourceAssociation",
        "GetResourceConfiguration",
        "AssociateViaAWSService-EventsAndStates",
    )
    assert {f"vpc-lattice:{action}" for action in needed} <= policy.allowed("Connection.cloudwatchevents")


def test_a_rule_is_not_deleted_with_anothers_target(aws, subject):
    make(it := subject("cloudwatchevents/rule"))
    aws.client("events").put_targets(Rule="example", Targets=[{"Id": "theirs", "Arn": QUEUE}])
    it.kube.delete(it.obj)
    until(it, "Synced", "has targets")
    assert aws.writes("RemoveTargets") == []


@pytest.mark.parametrize("action", ["PutTargets", "RemoveTargets"])
def test_a_refusal_in_a_reply_that_says_200_is_reported(aws, subject, action):
    it = subject("cloudwatchevents/target")
    entry = {"TargetId": "audit", "ErrorCode": "AccessDeniedException", "ErrorMessage": "Not this target"}
    aws.canned(action, json.dumps({"FailedEntryCount": 1, "FailedEntries": [entry]}).encode(), 200, times=None)
    if action == "PutTargets":
        start(it)
    else:
        make(it)
        it.kube.delete(it.obj)
    until(it, "Synced", "Not this target")


def test_a_target_has_upstreams_id_and_is_listed_with_its_bus(aws, subject):
    it = subject("cloudwatchevents/target")
    aws.client("events").create_event_bus(Name="orders")
    aws.client("events").put_rule(Name="large", EventBusName="orders", EventPattern=json.dumps(PATTERN))
    make(it, eventBusName="orders")
    assert it.name() == "orders-large-audit"
    assert it.world.listed(it.kind, "us-east-1") == ["orders/large/audit"]


def test_a_permission_leaves_the_other_statements_alone(aws, subject):
    it, events = subject("cloudwatchevents/permission"), aws.client("events")
    events.put_permission(StatementId="theirs", Principal="333333333333", Action="events:PutEvents")
    make(it, eventBusName=None)
    assert it.name() == "shop"
    delete(it)
    assert [each["Sid"] for each in json.loads(events.describe_event_bus()["Policy"])["Statement"]] == ["theirs"]


def test_an_empty_condition_opens_no_bus_to_everyone(aws, subject):
    condition = {"key": "aws:PrincipalOrgID", "type": "StringEquals", "value": "o-0123456789"}
    make(it := subject("cloudwatchevents/permission"), principal="*", condition=condition)
    aws.forget_calls()
    it.patch({"condition": dict.fromkeys(condition)})
    until(it, "Synced", "too drastic")
    assert aws.writes() == []


def test_a_policy_that_names_no_bus_is_the_default_ones(aws, subject):
    make(it := subject("cloudwatchevents/bus_policy"), eventBusName=None)
    assert it.name() == "default"
    assert "Policy" in aws.client("events").describe_event_bus()
    delete(it)
    assert "Policy" not in aws.client("events").describe_event_bus()


def test_the_default_bus_is_only_let_go(subject):
    make(it := subject("cloudwatchevents/bus"), "default")
    assert delete(it) == []


def test_a_connections_secrets_are_sent_and_shown_nowhere(aws, subject):
    it, value = subject("cloudwatchevents/connection"), "an-api-key-for-billing"
    header = {"key": "X-Shop", "valueSecretRef": it.spec["authParameters"]["apiKey"]["valueSecretRef"]}
    make(it, authParameters=it.spec["authParameters"] | {"invocationHttpParameters": {"header": [header]}})
    assert value in repr(aws.client("events").describe_connection(Name="example"))
    assert value not in repr((it.get(), it.world.history()))
    set_secret(it, "another-api-key")
    [call] = poll(it)
    assert repr(call.params).count("another-api-key") == 2
    assert "another-api-key" not in repr((it.get(), it.world.history()))
    [call] = change(it, authParameters={"invocationHttpParameters": None})
    assert call.params["AuthParameters"]["InvocationHttpParameters"]["HeaderParameters"] == []
