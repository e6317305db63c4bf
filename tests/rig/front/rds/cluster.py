"""Clusters of Aurora and of DocumentDB, whose requests nothing but the engine tells apart."""

from rig.front.call import Call
from rig.front.hooks import instead
from rig.front.rds import groups, instance, store


def show(call: Call, found: store.Database) -> dict:
    values, suffix = found.values, f"c0.{call.region}.rds.amazonaws.com"
    usual = f"default.{values['Engine']}{store.major(values)}"
    own = {
        "Endpoint": f"{found.name}.cluster-{suffix}",
        "ReaderEndpoint": f"{found.name}.cluster-ro-{suffix}",
        "HostedZoneId": "Z2R2ITUGPM61AM",
        "AvailabilityZones": [call.region + zone for zone in "abc"],
        "DBSubnetGroup": values["DBSubnetGroupName"],
        "DBClusterParameterGroup": values.get("DBClusterParameterGroupName", usual),
        "StorageType": None if values.get("StorageType") in ("aurora", "standard") else values.get("StorageType"),
        "LocalWriteForwardingStatus": "enabled" if values.get("EnableLocalWriteForwarding") else "disabled",
        "DBClusterMembers": [
            {"DBInstanceIdentifier": member.name, "IsClusterWriter": not n}
            for n, member in enumerate(instance.members(call, found))
        ],
    }
    return store.view(call, found, own)


def _settings(call: Call) -> dict:
    groups.check_named(call)
    given = store.settings(call)
    if refused := given.keys() & {"AllocatedStorage", "Iops", "DBClusterInstanceClass"}:
        raise store.combination(f"{refused.pop()} isn't supported for Aurora.")
    scaling = given.get("ServerlessV2ScalingConfiguration", {})
    if scaling.get("MinCapacity") and "SecondsUntilAutoPause" in scaling:
        raise store.combination("SecondsUntilAutoPause can only be specified when the minimum capacity is 0.")
    if scaling.get("MinCapacity") == 0:
        scaling.setdefault("SecondsUntilAutoPause", 300)
    return given


@instead("rds", "CreateDBCluster", "RestoreDBCluster*")
def create(call: Call) -> dict:
    given, source = _settings(call), {}
    if name := given.get("SourceDBClusterIdentifier") or given.get("ReplicationSourceIdentifier"):
        source = store.inherited(store.get(call, "cluster", name).values)
    elif "SnapshotIdentifier" in given:
        source = store.inherited(store.from_snapshot(call, given["SnapshotIdentifier"]))
    else:
        store.demand_credentials(given)
    own = {"DbClusterResourceId": store.new_id("cluster"), "AllocatedStorage": 1, "EngineMode": "provisioned"}
    own["HttpEndpointEnabled"] = False
    values = instance.defaults(call, (source | given)["Engine"]) | own | source | given
    return {"DBCluster": show(call, store.add(call, "cluster", values))}


@instead("rds", "ModifyDBCluster")
def modify(call: Call) -> dict:
    found, given = store.get(call, "cluster"), _settings(call)
    given.pop("HttpEndpointEnabled", None)  # it applies only to Serverless v1
    store.modify(call, found, given)
    return {"DBCluster": show(call, found)}


@instead("rds", "EnableHttpEndpoint", "DisableHttpEndpoint")
def switch_http(call: Call) -> dict:
    state = {"HttpEndpointEnabled": call.action.startswith("Enable")}
    store.get(call, "cluster", call.params["ResourceArn"]).values |= state
    return state


@instead("rds", "PromoteReadReplicaDBCluster")
def promote(call: Call) -> None:
    store.get(call, "cluster").values.pop("ReplicationSourceIdentifier", None)


@instead("rds", "RemoveFromGlobalCluster")
def leave_global(call: Call) -> None:
    store.get(call, "cluster", call.params["DbClusterIdentifier"]).values.pop("GlobalClusterIdentifier", None)


@instead("rds", "DeleteDBCluster")
def delete(call: Call) -> dict:
    found = store.get(call, "cluster")
    if "GlobalClusterIdentifier" in found.values:
        raise store.busy(found, "This cluster is a part of a global cluster, please remove it from that first.")
    if any(member.status != "deleting" for member in instance.members(call, found)):
        raise store.busy(found, "Cluster cannot be deleted, it still contains DB instances in non-deleting state.")
    store.delete(call, found)
    return {"DBCluster": show(call, found)}


@instead("rds", "DescribeDBClusters")
def describe(call: Call) -> dict:
    filters = {"db-cluster-id": "DBClusterIdentifier", "db-cluster-resource-id": "DbClusterResourceId"}
    return store.describe(call, "cluster", filters, show)
