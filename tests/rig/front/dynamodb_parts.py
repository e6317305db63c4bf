"""What moto lacks of DynamoDB: contributor insights, Kinesis destinations and the global tables of 2017."""

from rig.front import backend
from rig.front.call import AwsError, Call
from rig.front.dynamodb import _invalid, _table
from rig.front.hooks import instead


def _kept(table: object, name: str) -> dict:
    return backend.extras(table).setdefault(name, {})


def _target(call: Call) -> dict:
    return {name: call.params[name] for name in ("TableName", "IndexName") if name in call.params}


@instead("dynamodb", "UpdateContributorInsights")
def set_insights(call: Call) -> dict:
    state = {"ContributorInsightsStatus": call.params["ContributorInsightsAction"] + "D"}
    state["ContributorInsightsMode"] = call.params.get("ContributorInsightsMode", "ACCESSED_AND_THROTTLED_KEYS")
    _kept(_table(call), "insights")[call.params.get("IndexName")] = _target(call) | state
    return _target(call) | state


@instead("dynamodb", "DescribeContributorInsights")
def describe_insights(call: Call) -> dict:
    never = _target(call) | {"ContributorInsightsStatus": "DISABLED"}
    return _kept(_table(call), "insights").get(call.params.get("IndexName"), never)


@instead("dynamodb", "ListContributorInsights")
def list_insights(call: Call) -> dict:
    tables = backend.state(call).tables.values()
    return {"ContributorInsightsSummaries": [each for table in tables for each in _kept(table, "insights").values()]}


def failing_streams(front: object) -> set[str]:
    """DynamoDB cannot write to the streams with these ARNs."""
    return front.memory["dynamodb"].setdefault("failing", set())


@instead("dynamodb", "EnableKinesisStreamingDestination")
def enable_stream(call: Call) -> dict:
    streams, arn = _kept(_table(call), "streams"), call.params["StreamArn"]
    if any(stream["DestinationStatus"] == "ACTIVE" for stream in streams.values()):
        raise _invalid("The table has an active destination already.")
    streams[arn] = {"StreamArn": arn, "DestinationStatus": "ACTIVE"}
    streams[arn] |= call.params.get("EnableKinesisStreamingConfiguration", {})
    if arn in failing_streams(call.front):
        streams[arn] |= {"DestinationStatus": "ENABLE_FAILED", "DestinationStatusDescription": "No such stream"}
    return {"DestinationStatus": "ENABLING"}


@instead("dynamodb", "UpdateKinesisStreamingDestination", "DisableKinesisStreamingDestination")
def change_stream(call: Call) -> dict:
    stream = _kept(_table(call), "streams").get(call.params["StreamArn"], {})
    if stream.get("DestinationStatus") != "ACTIVE":
        raise _invalid("The destination must be ACTIVE.")
    stream |= call.params.get("UpdateKinesisStreamingConfiguration", {"DestinationStatus": "DISABLED"})
    return {}


@instead("dynamodb", "DescribeKinesisStreamingDestination")
def describe_streams(call: Call) -> dict:
    return _target(call) | {"KinesisDataStreamDestinations": list(_kept(_table(call), "streams").values())}


def _global_tables(call: Call) -> dict[str, list[str]]:
    """Each one's regions. The tables in them are not looked at."""
    return call.front.memory["dynamodb"].setdefault(("global", call.account), {})


@instead("dynamodb", "CreateGlobalTable")
def create_global(call: Call) -> dict:
    if call.params["GlobalTableName"] in _global_tables(call):
        raise AwsError("GlobalTableAlreadyExistsException", "The global table exists already.")
    _global_tables(call)[call.params["GlobalTableName"]] = [r["RegionName"] for r in call.params["ReplicationGroup"]]
    return describe_global(call)


@instead("dynamodb", "DescribeGlobalTable")
def describe_global(call: Call) -> dict:
    if (name := call.params["GlobalTableName"]) not in _global_tables(call):
        raise AwsError("GlobalTableNotFoundException", f"Global table not found: {name}")
    table = {"GlobalTableName": name, "GlobalTableArn": f"arn:aws:dynamodb::{call.account}:global-table/{name}"}
    table["ReplicationGroup"] = [{"RegionName": region} for region in _global_tables(call)[name]]
    return {"GlobalTableDescription": table | {"GlobalTableStatus": "ACTIVE"}}


@instead("dynamodb", "UpdateGlobalTable")
def update_global(call: Call) -> dict:
    before, name = describe_global(call), call.params["GlobalTableName"]
    regions = _global_tables(call)[name]
    for action, replica in (pair for update in call.params["ReplicaUpdates"] for pair in update.items()):
        if (action == "Create") == (replica["RegionName"] in regions):
            raise AwsError("ReplicaAlreadyExistsException" if action == "Create" else "ReplicaNotFoundException", name)
        (regions.append if action == "Create" else regions.remove)(replica["RegionName"])
    if not regions:
        del _global_tables(call)[name]
    return before


@instead("dynamodb", "ListGlobalTables")
def list_global(call: Call) -> dict:
    return {"GlobalTables": [{"GlobalTableName": name} for name in _global_tables(call)]}


def imports(front: object) -> dict:
    """What DescribeImport tells of every import. A test may change it."""
    return front.memory["dynamodb"].setdefault("imports", {"ImportStatus": "COMPLETED"})


@instead("dynamodb", "ImportTable")
def import_table(call: Call) -> dict:
    """moto would read the files on a thread of its own. This makes an empty table, with no indexes."""
    asked = call.params["TableCreationParameters"]
    table = backend.state(call).create_table(
        asked["TableName"],
        schema=asked["KeySchema"],
        attr=asked["AttributeDefinitions"],
        billing_mode=asked["BillingMode"],
        throughput=asked.get("ProvisionedThroughput"),
        tags=[],
        deletion_protection_enabled=False,
        **dict.fromkeys(["global_indexes", "indexes", "streams", "sse_specification", "warm_throughput"]),
    )
    return {"ImportTableDescription": {"ImportArn": f"{table.table_arn}/import/0123456789-abcdef"}}


@instead("dynamodb", "DescribeImport")
def describe_import(call: Call) -> dict:
    return {"ImportTableDescription": imports(call.front)}
