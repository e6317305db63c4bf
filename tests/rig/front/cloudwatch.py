"""Alarms and metric streams, after the API reference. MiniStack keeps only some of an alarm, and no streams."""

from rig.front import backend
from rig.front.backend import ministack
from rig.front.backend.fake import constraints
from rig.front.call import AwsError, Call
from rig.front.hooks import after, around, before, instead

backend.serve("ministack", "cloudwatch")

ONE_METRIC = {"MetricName", "Namespace", "Dimensions", "Period", "Unit", "Statistic", "ExtendedStatistic"}
THRESHOLD = {"Threshold", "ThresholdMetricId", "ComparisonOperator", "EvaluationPeriods", "DatapointsToAlarm"}
EXCLUDED = {
    "EvaluationCriteria": {*ONE_METRIC, *THRESHOLD, "Metrics"},
    "EvaluationInterval": {"MetricName", "Metrics"},
    "Metrics": ONE_METRIC,
    "Statistic": {"ExtendedStatistic"},
    "Threshold": {"ThresholdMetricId"},
    "IncludeFilters": {"ExcludeFilters"},
}
SUPPRESSOR = {"ActionsSuppressor", "ActionsSuppressorWaitPeriod", "ActionsSuppressorExtensionPeriod"}


def kept(call: Call, sort: str) -> dict[str, dict]:
    return call.front.memory["cloudwatch"].setdefault((call.account, call.region, sort), {})


def settings(call: Call) -> dict:
    return {name: value for name, value in call.params.items() if name != "Tags"}


@before("cloudwatch", "PutMetricAlarm", "PutCompositeAlarm", "PutMetricStream")
def check_combination(call: Call) -> None:
    constraints.check(call)
    given = call.params.keys()
    for name in given:
        if clash := EXCLUDED.get(name, set()) & given:
            raise AwsError("ValidationError", f"{name} cannot be set with {min(clash)}.")
    if given & SUPPRESSOR not in (set(), SUPPRESSOR):
        raise AwsError("ValidationError", "ActionsSuppressor and its two periods go together.")
    if given & {"MetricName", "Metrics"} and not given & {"Threshold", "ThresholdMetricId"}:
        raise AwsError("ValidationError", "Threshold or ThresholdMetricId must be set.")
    returning = [query for query in call.params.get("Metrics", []) if query.get("ReturnData", True)]
    if "Metrics" in given and "ThresholdMetricId" not in given and len(returning) != 1:
        raise AwsError("ValidationError", "Exactly one element of the metrics list should return data.")


@after("cloudwatch", "PutMetricAlarm", "PutCompositeAlarm")
def keep_alarm(call: Call, _: dict) -> None:
    kept(call, "alarm")[call.params["AlarmName"]] = settings(call)


@after("cloudwatch", "DescribeAlarms")
def show_alarms_as_put(call: Call, result: dict) -> None:
    for alarm in [*result.get("MetricAlarms", []), *result.get("CompositeAlarms", [])]:
        if put := kept(call, "alarm").get(alarm["AlarmName"]):
            for name in {*ONE_METRIC, *THRESHOLD, "AlarmDescription"}:
                alarm.pop(name, None)
            alarm |= put


def find_stream(call: Call, name: str) -> dict:
    if name not in kept(call, "stream"):
        raise AwsError("ResourceNotFoundException", f"MetricStream with name {name} does not exist.", 404)
    return kept(call, "stream")[name]


@instead("cloudwatch", "PutMetricStream")
def put_stream(call: Call) -> dict:
    name, now = call.params["Name"], call.front.now()
    arn = f"arn:aws:cloudwatch:{call.region}:{call.account}:metric-stream/{name}"
    if not (old := kept(call, "stream").get(name, {})):
        kept(call, "tags")[name] = {tag["Key"]: tag["Value"] for tag in call.params.get("Tags", [])}
    own = {"Arn": arn, "State": "running", "CreationDate": old.get("CreationDate", now), "LastUpdateDate": now}
    kept(call, "stream")[name] = {"IncludeLinkedAccountsMetrics": False} | settings(call) | own
    return {"Arn": arn}


@instead("cloudwatch", "GetMetricStream")
def get_stream(call: Call) -> dict:
    return find_stream(call, call.params["Name"])


@instead("cloudwatch", "ListMetricStreams")
def list_streams(call: Call) -> dict:
    return {"Entries": [{"Name": name, "Arn": stream["Arn"]} for name, stream in kept(call, "stream").items()]}


@instead("cloudwatch", "DeleteMetricStream")
def delete_stream(call: Call) -> None:
    kept(call, "stream").pop(call.params["Name"], None)


@around("cloudwatch", "ListTagsForResource", "TagResource", "UntagResource")
def tag_stream(call: Call, proceed) -> dict:
    if not (name := call.params["ResourceARN"].partition(":metric-stream/")[2]):
        return proceed()
    tags = kept(call, "tags")[find_stream(call, name)["Name"]]
    tags |= {tag["Key"]: tag["Value"] for tag in call.params.get("Tags", [])}
    for key in call.params.get("TagKeys", []):
        tags.pop(key, None)
    return {} if call.write else {"Tags": [{"Key": key, "Value": value} for key, value in tags.items()]}


def dashboards(call: Call) -> dict[str, dict]:
    """Every region has the same dashboards. MiniStack's are regional, and have no tags."""
    return call.front.memory["cloudwatch"].setdefault((call.account, "dashboards"), {})


@around("cloudwatch", "PutDashboard", "GetDashboard", "ListDashboards", "DeleteDashboards")
def share_dashboards(call: Call, proceed) -> dict:
    shared, regional = dashboards(call), ministack.module("cloudwatch")._dashboards
    with ministack.scope(call):
        regional.clear()
        regional.update(shared)
    result = proceed()
    with ministack.scope(call):
        tags = {name: shared.get(name, call.params).get("Tags", []) for name in regional}
        shared.clear()
        shared.update({name: regional[name] | {"Tags": own} for name, own in tags.items()})
    return result


@around("cloudwatch", "ListTagsForResource")
def list_dashboard_tags(call: Call, proceed) -> dict:
    if not (name := call.params["ResourceARN"].partition(":dashboard/")[2]):
        return proceed()
    if name not in dashboards(call):
        raise AwsError("ResourceNotFoundException", f"The dashboard {name} does not exist.", 404)
    return {"Tags": dashboards(call)[name]["Tags"]}
