"""What CloudWatch Logs' filters, queries and policies do beyond the common life, in virtual time."""

import zlib

import pytest

from life.shorthand import change, delete, make, until

STREAM = "arn:aws:kinesis:us-east-1:123456789012:stream/other"
METRIC = [{"metricName": "Other", "metricNamespace": "Other", "metricValue": "1"}]


def test_a_subscription_has_upstreams_id_and_leaves_its_sibling_alone(aws, subject):
    it, logs = subject("cloudwatchlogs/subscription_filter"), aws.client("logs")
    logs.put_subscription_filter(logGroupName="web", filterName="theirs", filterPattern="", destinationArn=STREAM)
    make(it)
    assert it.name() == f"cwlsf-{zlib.crc32(b'web-')}"
    aws.forget_calls()
    it.patch({"name": "theirs"})
    until(it, "Synced", "web|theirs already exists and is not this object's")
    assert aws.writes() == []
    writes = change(it, name="renamed")
    assert [(call.action[:3], call.params["filterName"]) for call in writes] == [("Del", "errors"), ("Put", "renamed")]
    assert [call.params["filterName"] for call in delete(it)] == ["renamed"]


def test_a_filter_that_moves_overwrites_no_namesake(aws, subject):
    it, logs = subject("cloudwatchlogs/metric_filter"), aws.client("logs")
    for name in ("taken", "free"):
        logs.create_log_group(logGroupName=name)
    logs.put_metric_filter(logGroupName="taken", filterName="example", filterPattern="", metricTransformations=METRIC)
    make(it)
    aws.forget_calls()
    it.patch({"logGroupName": "taken"})
    until(it, "Synced", "taken example already exists and is not this object's")
    assert aws.writes() == []
    assert [call.params["logGroupName"] for call in change(it, logGroupName="free")] == ["web", "free"]


def test_a_subscription_leaves_its_role_behind_for_a_function(subject):
    it = subject("cloudwatchlogs/subscription_filter")
    make(it)
    [call] = change(it, roleArn=None, destinationArn="arn:aws:lambda:us-east-1:123456789012:function:alert")
    assert "roleArn" not in call.params


def test_white_space_around_a_pattern_is_no_drift(subject):
    it = subject("cloudwatchlogs/metric_filter")
    make(it, pattern="ERROR\n")
    it.world.assert_quiet(it.obj)


def test_an_update_of_a_query_keeps_its_language(aws, subject):
    it = subject("cloudwatchlogs/definition")
    made = aws.client("logs").put_query_definition(name="sql", queryString="SELECT 1", queryLanguage="SQL")
    make(it, made["queryDefinitionId"])
    assert [call.params["queryLanguage"] for call in aws.writes()] == ["SQL"]


@pytest.mark.parametrize("name", [None, "named"])
def test_the_policy_of_one_group_goes_by_its_arn_and_revision(aws, subject, name):
    aws.use("ministack", "logs:*")
    it, logs = subject("cloudwatchlogs/resource_policy"), aws.client("logs")
    logs.create_log_group(logGroupName="web")
    logs.put_resource_policy(policyName=name or "example", policyDocument="{}")
    place = {"resourceArn": "arn:aws:logs:us-east-1:123456789012:log-group:web"}
    assert make(it, name, **place)["status"]["atProvider"]["policyScope"] == "RESOURCE"
    assert len(change(it, **it.script.changes[0])) == 1
    assert [call.params for call in delete(it)] == [place | {"expectedRevisionId": "2"}]
    assert "{}" in [policy["policyDocument"] for policy in logs.describe_resource_policies()["resourcePolicies"]]


@pytest.mark.parametrize(("given", "sent"), [("", None), ("0.0", 0), ("1.50", 1.5), ("1e3", 1000), ("0.1", 0.1)])
def test_a_metrics_default_is_a_number_however_it_is_spelled(aws, subject, given, sent):
    it = subject("cloudwatchlogs/metric_filter")
    make(it, metricTransformation=it.spec["metricTransformation"] | {"defaultValue": given})
    [call] = aws.writes()
    assert call.params["metricTransformations"][0].get("defaultValue") == sent
    assert call.params["metricTransformations"][0]["unit"] == "None"
    it.world.assert_quiet(it.obj)
