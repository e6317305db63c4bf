"""DynamoDB's tables: the settings that moto drops, the updates that AWS refuses, and replicas."""

import copy
from typing import Any

from moto.backends import get_backend

from rig.front import backend
from rig.front.call import AwsError, Call
from rig.front.hooks import after, around, before, instead
from rig.front.keys import key_arn

UNPROVISIONED = {"ReadCapacityUnits": 0, "WriteCapacityUnits": 0}
ALONE = ("StreamSpecification", "SSESpecification", "ReplicaUpdates", "TableClass")
WITH_REPLICAS = {"MultiRegionConsistency", "GlobalTableWitnessUpdates"}


def filling(front: Any) -> set[str]:
    """The indexes of these names are CREATING, until the test takes them out."""
    return front.memory["dynamodb"].setdefault("filling", set())


def _invalid(message: str) -> AwsError:
    return AwsError("ValidationException", message)


def _table(call: Call, code: str = "ResourceNotFoundException") -> Any:
    if not (table := backend.state(call).tables.get(call.params["TableName"])):
        raise AwsError(code, f"Requested resource not found: Table: {call.params['TableName']} not found")
    return table


def _class(call: Call, region: str) -> dict | None:
    replica = get_backend("dynamodb")[call.account][region].tables[_table(call).name]
    return backend.extras(replica).get("shown", {}).get("TableClassSummary")


def _keep(call: Call, table: Any, params: dict) -> None:
    shown = backend.extras(table).setdefault("shown", {})
    if "TableClass" in params:
        shown["TableClassSummary"] = {"TableClass": params["TableClass"]}
    if "OnDemandThroughput" in params:
        shown["OnDemandThroughput"] = shown.get("OnDemandThroughput", {}) | params["OnDemandThroughput"]
    if "MultiRegionConsistency" in params:
        shown["MultiRegionConsistency"] = params["MultiRegionConsistency"]
    for update in params.get("GlobalTableWitnessUpdates", []):
        shown["GlobalTableWitnesses"] = [update["Create"] | {"WitnessStatus": "ACTIVE"}] if "Create" in update else None
    if sse := params.get("SSESpecification"):
        key = key_arn(call, sse.get("KMSMasterKeyId", "alias/aws/dynamodb"))
        shown["SSEDescription"] = (
            {"Status": "ENABLED", "SSEType": "KMS", "KMSMasterKeyArn": key} if sse["Enabled"] else None
        )
    changed = [body for update in params.get("GlobalSecondaryIndexUpdates", []) for body in update.values()]
    for index in params.get("GlobalSecondaryIndexes", []) + changed:
        if "OnDemandThroughput" in index:
            limits = backend.extras(table).setdefault("limits", {})
            limits[index["IndexName"]] = limits.get(index["IndexName"], {}) | index["OnDemandThroughput"]


def _check_limits(part: dict, mode: str) -> None:
    if "OnDemandThroughput" in part and mode == "PROVISIONED":
        raise _invalid("OnDemandThroughput cannot be specified when BillingMode is PROVISIONED")


def _check_index(index: dict, mode: str) -> None:
    _check_limits(index, mode)
    if ("ProvisionedThroughput" in index) != (mode == "PROVISIONED"):
        raise _invalid(f"ProvisionedThroughput of index {index['IndexName']} does not go with {mode}")
    if ("NonKeyAttributes" in index["Projection"]) != (index["Projection"].get("ProjectionType") == "INCLUDE"):
        raise _invalid("NonKeyAttributes goes with the ProjectionType INCLUDE, and only with that")


@around("dynamodb", "CreateTable")
def create(call: Call, proceed: Any) -> dict:
    mode = call.params.get("BillingMode", "PROVISIONED")
    _check_limits(call.params, mode)
    for index in call.params.get("GlobalSecondaryIndexes", []):
        _check_index(index, mode)
    result = proceed()
    _keep(call, _table(call), call.params)
    return result


@after("dynamodb", "DescribeTable")
def describe(call: Call, result: dict) -> None:
    extras, table = backend.extras(_table(call)), result["Table"]
    table |= copy.deepcopy(extras.get("shown", {}))
    for index in table.get("GlobalSecondaryIndexes", []):
        index["OnDemandThroughput"] = extras.get("limits", {}).get(index["IndexName"])
        index["IndexStatus"] = "CREATING" if index["IndexName"] in filling(call.front) else "ACTIVE"
    others = {region: key for region, key in extras.get("regions", {}).items() if region != call.region}
    table["Replicas"] = [
        {"RegionName": r, "ReplicaStatus": "ACTIVE", "KMSMasterKeyId": key, "ReplicaTableClassSummary": _class(call, r)}
        for r, key in others.items()
    ]
    for name in ("GlobalSecondaryIndexes", "LocalSecondaryIndexes", "Replicas"):
        table[name] = table.get(name) or None


def _check_update(call: Call, table: Any) -> None:
    params, updates = call.params, call.params.get("GlobalSecondaryIndexUpdates", [])
    mode = params.get("BillingMode", table.billing_mode)
    _check_limits(params, mode)
    if set(params) & set(ALONE) and len(params.keys() - WITH_REPLICAS) > 2:
        raise _invalid("This change must be the only operation in the request")
    if sum("Update" not in update for update in updates) > 1:
        raise AwsError("LimitExceededException", "Only 1 online index can be created or deleted simultaneously")
    if updates and filling(call.front) & {index.name for index in table.global_indexes}:
        raise AwsError("ResourceInUseException", "An index is being created")
    tuned = {u["Update"]["IndexName"] for u in updates if "ProvisionedThroughput" in u.get("Update", {})}
    if mode == "PAY_PER_REQUEST" and (tuned or "ProvisionedThroughput" in params):
        raise _invalid("Capacity units cannot be specified when BillingMode is PAY_PER_REQUEST")
    if mode == "PROVISIONED" != table.billing_mode and (
        "ProvisionedThroughput" not in params or tuned != {i.name for i in table.global_indexes}
    ):
        raise _invalid("ProvisionedThroughput must be specified for the table and each index")
    if params.get("ProvisionedThroughput") == {name: table.throughput.get(name) for name in UNPROVISIONED}:
        raise _invalid("The provisioned throughput for the table will not change")
    for index in (update["Create"] for update in updates if "Create" in update):
        _check_index(index, mode)
        if not {key["AttributeName"] for key in index["KeySchema"]} <= {
            a["AttributeName"] for a in params.get("AttributeDefinitions", [])
        }:
            raise _invalid("Some index key attributes are not defined in AttributeDefinitions")
    if stream := params.get("StreamSpecification"):
        if stream["StreamEnabled"] == bool((table.stream_specification or {}).get("StreamEnabled")):
            raise _invalid(
                "Table already has an enabled stream" if stream["StreamEnabled"] else "Table has no stream to disable"
            )
        if stream["StreamEnabled"] != ("StreamViewType" in stream):
            raise _invalid("StreamViewType goes with an enabled stream, and only with that")
        table.latest_stream_label = None if stream["StreamEnabled"] else table.latest_stream_label


def _replicate(call: Call, table: Any, action: str, replica: dict) -> None:
    regions, region = backend.extras(table).setdefault("regions", {call.region: None}), replica["RegionName"]
    there = get_backend("dynamodb")[call.account][region]
    if (action == "Create") == (region in regions):
        raise _invalid(f"The replica in {region} " + ("already exists" if action == "Create" else "does not exist"))
    if action == "Delete":
        if there.tables[table.name].deletion_protection_enabled:
            raise _invalid("The replica is protected against deletion")
        del there.tables[table.name], regions[region]
        return
    regions[region] = replica.get("KMSMasterKeyId")
    if action == "Create":
        copied = there.create_table(
            table.name,
            schema=table.schema,
            throughput=dict(table.throughput),
            attr=table.attr,
            global_indexes=[],
            indexes=[],
            streams=table.stream_specification,
            billing_mode=table.billing_mode,
            sse_specification=None,
            tags=[],
            deletion_protection_enabled=False,
            warm_throughput=None,
        )
        backend.extras(copied)["regions"] = regions
        _keep(call, copied, {"TableClass": replica["TableClassOverride"]} if "TableClassOverride" in replica else {})


@around("dynamodb", "UpdateTable")
def update(call: Call, proceed: Any) -> dict:
    table = _table(call)
    _check_update(call, table)
    for change in call.params.get("ReplicaUpdates", []):
        _replicate(call, table, *next(iter(change.items())))
    known = {a["AttributeName"]: a for a in table.attr + call.params.get("AttributeDefinitions", [])}
    result = proceed()
    _keep(call, table, call.params)
    used = {key["AttributeName"] for part in (table, *table.indexes, *table.global_indexes) for key in part.schema}
    table.attr = [attribute for name, attribute in known.items() if name in used]
    for part in (table, *table.global_indexes) if table.billing_mode == "PAY_PER_REQUEST" else ():
        part.throughput = dict(UNPROVISIONED)
    return result


@instead("dynamodb", "UpdateTimeToLive")
def set_time_to_live(call: Call) -> dict:
    table, wanted = _table(call), call.params["TimeToLiveSpecification"]
    if wanted["Enabled"] == (table.ttl["TimeToLiveStatus"] == "ENABLED"):
        raise _invalid("TimeToLive is already " + table.ttl["TimeToLiveStatus"].lower())
    if not wanted["Enabled"] and wanted["AttributeName"] != table.ttl["AttributeName"]:
        raise _invalid("TimeToLive is active on a different AttributeName")
    enabled = {"TimeToLiveStatus": "ENABLED", "AttributeName": wanted["AttributeName"]}
    table.ttl = enabled if wanted["Enabled"] else {"TimeToLiveStatus": "DISABLED"}
    return {"TimeToLiveSpecification": wanted}


@before("dynamodb", "DescribeTimeToLive", "DeleteTable")
def find_table(call: Call) -> None:
    _table(call)


@after("dynamodb", "UpdateContinuousBackups")
def keep_period(call: Call, result: dict) -> None:
    backend.extras(_table(call))["period"] = call.params["PointInTimeRecoverySpecification"].get(
        "RecoveryPeriodInDays", 35
    )


@after("dynamodb", "DescribeContinuousBackups")
def show_period(call: Call, result: dict) -> None:
    recovery = result["ContinuousBackupsDescription"]["PointInTimeRecoveryDescription"]
    if recovery["PointInTimeRecoveryStatus"] == "ENABLED":
        recovery["RecoveryPeriodInDays"] = backend.extras(_table(call))["period"]


@before("dynamodb", "TagResource")
def replace_tags(call: Call) -> None:
    """moto would list a key twice."""
    backend.state(call).untag_resource(call.params["ResourceArn"], [tag["Key"] for tag in call.params["Tags"]])
