"""Alarms, dashboards and metric streams, whose puts replace whatever has the name."""

import json

import pytest

from life.shorthand import change, make, poll, start, until
from rig import policy

QUERY = {"id": "m", "metric": {"metricName": "Errors", "period": 60, "stat": "Sum"}}
ONE_METRIC = dict.fromkeys(["namespace", "metricName", "period", "statistic"])


def test_an_update_keeps_what_the_spec_never_named(subject):
    it = subject("cloudwatch/metric_alarm")
    make(it)
    [put] = it.aws.writes()
    topic = ["arn:aws:sns:us-east-1:123456789012:pager"]
    it.aws.client("cloudwatch").put_metric_alarm(**put.params, AlarmActions=topic, Unit="Count")
    [call] = change(it, threshold=0)
    assert (call.params["Threshold"], call.params["AlarmActions"], call.params["Unit"]) == (0, topic, "Count")


def test_another_sort_of_alarm_gets_nothing_of_the_old_one(subject):
    it = subject("cloudwatch/metric_alarm")
    make(it, initial={"unit": "Count", "dimensions": {"a": "b"}})
    it.kube.patch(it.obj, {"spec": {"initProvider": None}})
    [call] = change(it, metricQuery=[QUERY, {"id": "e", "expression": "m * 2", "returnData": True}], **ONE_METRIC)
    assert not call.params.keys() & {"Unit", "Dimensions", "Period"}
    assert [query["ReturnData"] for query in call.params["Metrics"]] == [False, True]


def test_a_threshold_that_is_left_out_is_zero(subject):
    it = subject("cloudwatch/metric_alarm")
    make(it, threshold=None)
    assert [call.params["Threshold"] for call in it.aws.writes()] == [0]


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"statistic": None}, "needs a statistic"),
        (ONE_METRIC, "needs one of"),
        (ONE_METRIC | {"metricQuery": [QUERY | {"expression": "1"}]}, "not both"),
    ],
)
def test_an_incomplete_alarm_is_refused_before_any_call(subject, fields, words):
    it = subject("cloudwatch/metric_alarm")
    start(it, **fields)
    until(it, "Synced", words)
    assert it.aws.writes() == []


def test_a_composite_alarm_waits_for_the_alarms_in_its_rule(subject):
    it = subject("cloudwatch/composite_alarm")
    message, before = "Could not save the composite alarm as alarms [x] in the alarm rule do not exist", it.aws.skew
    with it.aws.fail("PutCompositeAlarm", "ValidationException", 400, message=message, times=8):
        make(it)
    assert it.aws.skew - before < 90


def test_a_dashboard_is_compared_by_meaning(subject):
    it = subject("cloudwatch/dashboard")
    widget = {"type": "metric", "properties": {"metrics": [["AWS/EC2", "CPUUtilization"]], "period": 300}}
    make(it, dashboardBody=json.dumps({"widgets": [widget]}, indent=2))
    saved = {"properties": widget["properties"] | {"view": "timeSeries", "stacked": False}, "type": "metric"}
    for size, writes in ((6, 0), (7, 1)):
        body = json.dumps({"periodOverride": "auto", "widgets": [saved | {"width": size, "height": 6}]})
        it.aws.client("cloudwatch").put_dashboard(DashboardName="example", DashboardBody=body)
        it.world.stepper.forget_reads()
        assert len(poll(it)) == writes


def test_a_streams_filter_displaces_the_other_sort(subject):
    it = subject("cloudwatch/metric_stream")
    make(it, initial={"includeFilter": [{"namespace": "AWS/EC2"}]})
    it.kube.patch(it.obj, {"spec": {"initProvider": None}})
    [call] = change(it, excludeFilter=[{"namespace": "AWS/EBS"}])
    assert "IncludeFilters" not in call.params


@pytest.mark.parametrize("service", ["events", "ssm.alarms.cloudwatch", "ssm-incidents.alarms.cloudwatch"])
def test_the_policy_allows_the_role_that_each_sort_of_action_needs(service):
    assert f'"{service}.amazonaws.com"' in json.dumps(policy.document("MetricAlarm.cloudwatch.aws.upbound.io"))
