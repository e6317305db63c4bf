"""What Application Auto Scaling's kinds do beyond the common life."""

from datetime import UTC, datetime

import pytest

from life.shorthand import actions, change, delete, make, poll, shown, start, until

READS = {
    "ServiceNamespace": "dynamodb",
    "ResourceId": "table/orders",
    "ScalableDimension": "dynamodb:table:ReadCapacityUnits",
}
WRITES = READS | {"ScalableDimension": "dynamodb:table:WriteCapacityUnits"}


def test_limits_that_the_spec_leaves_to_a_schedule_are_never_sent_back(aws, subject):
    it = subject("appautoscaling/target")
    make(it, initial={"minCapacity": 1}, minCapacity=None, roleArn="arn:aws:iam::123456789012:role/unused")
    aws.client("application-autoscaling").register_scalable_target(**READS, MinCapacity=5)
    assert poll(it) == []
    assert [call.params for call in change(it, maxCapacity=20)] == [READS | {"MaxCapacity": 20}]


def test_another_dimension_of_the_resource_is_another_target(aws, subject):
    it = subject("appautoscaling/target")
    scaling = aws.client("application-autoscaling")
    scaling.register_scalable_target(**WRITES, MinCapacity=3, MaxCapacity=4)
    make(it)
    aws.forget_calls()
    it.patch({"scalableDimension": WRITES["ScalableDimension"]})
    until(it, "Synced", "is not this object's")
    assert aws.writes() == []
    assert [call.params for call in delete(it)] == [READS]


def test_a_policy_moves_to_another_target(aws, subject):
    it = subject("appautoscaling/policy")
    aws.client("application-autoscaling").register_scalable_target(**WRITES, MinCapacity=3, MaxCapacity=4)
    make(it)
    calls = change(it, scalableDimension=WRITES["ScalableDimension"])
    assert actions(calls) == ["DeleteScalingPolicy", "PutScalingPolicy"]
    assert [call.params["ScalableDimension"] for call in calls] == [
        each["ScalableDimension"] for each in (READS, WRITES)
    ]


def test_a_strangers_policy_is_not_overwritten(aws, subject):
    it = subject("appautoscaling/policy")
    steps = {"AdjustmentType": "ExactCapacity"}
    aws.client("application-autoscaling").put_scaling_policy(
        **READS, PolicyName="example", StepScalingPolicyConfiguration=steps
    )
    start(it)
    until(it, "Synced", "is not this object's")
    assert aws.writes() == []


@pytest.mark.parametrize("resource", ["table/orders", "table/orders/index/by-date"])
def test_a_policy_that_is_named_by_its_path_is_called_by_its_name(aws, subject, resource):
    it = subject("appautoscaling/policy")
    dimension = f"dynamodb:{resource.split('/')[-2]}:ReadCapacityUnits"
    target = READS | {"ResourceId": resource, "ScalableDimension": dimension}
    aws.client("application-autoscaling").register_scalable_target(**target, MinCapacity=1, MaxCapacity=10)
    make(it, f"dynamodb/{resource}/{dimension}/by/load", resourceId=resource, scalableDimension=dimension)
    assert shown(it)["arn"].endswith(":policyName/by/load")
    assert [call.params for call in delete(it)] == [target | {"PolicyName": "by/load"}]


def test_an_action_keeps_its_times_through_other_changes(subject):
    it = subject("appautoscaling/scheduled_action")
    make(it, startTime="2040-01-01T02:00:00+02:00")
    assert it.name() == "mornings-dynamodb-table/orders"
    [update] = change(it, schedule="rate(2 hours)")
    assert update.params["StartTime"] == datetime(2040, 1, 1, tzinfo=UTC)


def test_a_policy_is_not_made_where_its_path_could_not_find_it(aws, subject):
    it = subject("appautoscaling/policy")
    start(it, "dynamodb/table/other/dynamodb:table:ReadCapacityUnits/load")
    until(it, "Synced", "names another target")
    assert aws.writes() == []
