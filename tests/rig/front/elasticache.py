"""ElastiCache. Subnet groups and tags are moto's. Replication groups, which moto cannot change, are kept here.

A group is busy until the next call arrives, unless the test has taken charge: see `caches`.
"""

import copy
from dataclasses import dataclass, field
from typing import Any

from rig.front import backend
from rig.front.call import AwsError, Call
from rig.front.hooks import before, instead
from rig.front.keys import key_arn

LATEST = {"redis": "7.1", "valkey": "8.0"}
OF_GROUP = (
    "SnapshotRetentionLimit",
    "SnapshotWindow",
    "AutoMinorVersionUpgrade",
    "IpDiscovery",
    "ClusterMode",
    "Engine",
)
OF_GROUP += (
    "CacheNodeType",
    "TransitEncryptionEnabled",
    "TransitEncryptionMode",
    "AtRestEncryptionEnabled",
    "KmsKeyId",
)
OF_GROUP += ("NetworkType", "Durability", "ReplicationGroupId", "UserGroupIds", "ARN")
OF_NODE = ("Engine", "EngineVersion", "CacheNodeType", "PreferredMaintenanceWindow", "CacheSubnetGroupName")
OF_NODE += ("TransitEncryptionEnabled", "TransitEncryptionMode", "AtRestEncryptionEnabled", "AutoMinorVersionUpgrade")
HELD_BACK = ("CacheNodeType", "EngineVersion", "Engine")
DEFAULTS = {
    "Port": 6379, "SnapshotRetentionLimit": 0, "SnapshotWindow": "03:00-04:00", "AutoMinorVersionUpgrade": True,
    "PreferredMaintenanceWindow": "sun:05:00-sun:06:00", "IpDiscovery": "ipv4", "NetworkType": "ipv4",
    "TransitEncryptionEnabled": False, "AtRestEncryptionEnabled": False, "CacheSubnetGroupName": "default",
    "AutomaticFailoverEnabled": False, "MultiAZEnabled": False, "UserGroupIds": [], "SecurityGroupIds": [],
}  # fmt: skip


@dataclass
class Group:
    values: dict  # under the names of CreateReplicationGroup's parameters
    shards: list[str]
    replicas: int
    status: str = "creating"
    tokens: list[str] = field(default_factory=list)  # those that a client could connect with; "" admits one with none
    logs: dict[str, dict] = field(default_factory=dict)
    pending: dict = field(default_factory=dict)

    def nodes(self, shard: str) -> list[str]:
        middle = f"-{shard}" if self.values["ClusterMode"] == "enabled" else ""
        return [f"{self.values['ReplicationGroupId']}{middle}-{n + 1:03}" for n in range(self.replicas + 1)]

    def maintain(self) -> None:
        self.values |= self.pending
        self.pending = {}


@dataclass
class Caches:
    slow: bool = False  # groups stay busy while this is set
    groups: dict[str, Group] = field(default_factory=dict)  # by ARN
    snapshots: list[str] = field(default_factory=list)

    def named(self, name: str) -> Group:
        return next(group for arn, group in list(self.groups.items()) if arn.endswith(f":{name}"))


def caches(front: Any) -> Caches:
    return front.memory["elasticache"].setdefault("caches", Caches())


def _invalid(message: str) -> AwsError:
    return AwsError("InvalidParameterCombination", message)


def _arn(call: Call, name: str = "") -> str:
    return f"arn:aws:elasticache:{call.region}:{call.account}:replicationgroup:{name.lower()}"


def _groups(call: Call) -> list[Group]:
    return [group for arn, group in caches(call.front).groups.items() if arn.startswith(_arn(call))]


def _group(call: Call, states: tuple[str, ...] = ("available",)) -> Group:
    name = call.params.get("ReplicationGroupId") or call.params["ResourceName"].rpartition(":")[2]
    if not (group := caches(call.front).groups.get(_arn(call, name))):
        raise AwsError("ReplicationGroupNotFoundFault", f"ReplicationGroup {name} not found.", 404)
    if states and group.status not in states:
        raise AwsError("InvalidReplicationGroupState", f"Replication group {name} is {group.status}.")
    return group


@before("elasticache", "*")
def advance(call: Call) -> None:
    state = caches(call.front)
    for arn, group in [] if state.slow else list(state.groups.items()):
        if group.status == "deleting":
            del state.groups[arn]
            backend.state(call).tagging_service.delete_all_tags_for_resource(arn)
        elif group.status in ("creating", "modifying"):
            group.status = "available"
    if "CacheSubnetGroupName" in call.params:
        call.params["CacheSubnetGroupName"] = call.params["CacheSubnetGroupName"].lower()
    if ":replicationgroup:" in call.params.get("ResourceName", ""):
        _group(call)


def _subnet_group(call: Call) -> Any:
    if not (found := backend.state(call).cache_subnet_groups.get(call.params["CacheSubnetGroupName"])):
        raise AwsError(
            "CacheSubnetGroupNotFoundFault", f"CacheSubnetGroup {call.params['CacheSubnetGroupName']} not found."
        )
    return found


@instead("elasticache", "ModifyCacheSubnetGroup")
def modify_subnet_group(call: Call) -> None:
    old = _subnet_group(call)
    description = call.params.get("CacheSubnetGroupDescription", old.cache_subnet_group_description)
    new = type(old)(
        call.account,
        call.region,
        old.cache_subnet_group_name,
        description,
        call.params.get("SubnetIds", old.subnet_ids),
        old.tags,
    )
    backend.state(call).cache_subnet_groups[old.cache_subnet_group_name] = new


@instead("elasticache", "DeleteCacheSubnetGroup")
def delete_subnet_group(call: Call) -> None:
    name = _subnet_group(call).cache_subnet_group_name
    if any(group.values["CacheSubnetGroupName"] == name for group in _groups(call)):
        raise AwsError("CacheSubnetGroupInUse", f"Cache subnet group {name} is currently in use.")
    backend.state(call).tagging_service.delete_all_tags_for_resource(
        backend.state(call).cache_subnet_groups.pop(name).arn
    )


def full_version(text: str) -> str:
    return text if text.count(".") == 2 else {"6.x": "6.2.6", "6.2": "6.2.6"}.get(text, f"{text}.0")


def _check(values: dict, replicas: int, token: object) -> None:
    if values["MultiAZEnabled"] and not values["AutomaticFailoverEnabled"]:
        raise _invalid("Multi-AZ needs automatic failover.")
    if values["AutomaticFailoverEnabled"] and not replicas and values["ClusterMode"] != "enabled":
        raise _invalid("Automatic failover needs at least one read replica.")
    if (token or values["UserGroupIds"] or values.get("TransitEncryptionMode")) and not values[
        "TransitEncryptionEnabled"
    ]:
        raise _invalid("Access control and a transit encryption mode need encryption in transit.")
    if token and values["UserGroupIds"]:
        raise _invalid("An AUTH token cannot be used together with user groups.")
    family = f"default.{values['Engine']}{values['EngineVersion'][0]}"
    if values.get("CacheParameterGroupName", family).startswith("default.") and not values.get(
        "CacheParameterGroupName", family
    ).startswith(family):
        raise _invalid(f"The parameter group must be of the family of {family}.")


def _set_logs(group: Group, requests: list[dict]) -> None:
    for request in requests:
        group.logs.pop(request["LogType"], None)
        if request.pop("Enabled", True):
            group.logs[request["LogType"]] = request | {"Status": "active"}


@instead("elasticache", "CreateReplicationGroup")
def create(call: Call) -> dict:
    params, name = call.params, call.params["ReplicationGroupId"].lower()
    if _arn(call, name) in caches(call.front).groups:
        raise AwsError("ReplicationGroupAlreadyExists", "Replication group with specified name already exists.")
    if "NumCacheClusters" in params and (params.get("NumNodeGroups", 1) > 1 or "ReplicasPerNodeGroup" in params):
        raise _invalid("NumCacheClusters cannot be used together with shards or ReplicasPerNodeGroup.")
    if params.get("CacheSubnetGroupName", "default") != "default":
        _subnet_group(call)
    count = params.get("NumNodeGroups", len(params.get("NodeGroupConfiguration", [1])))
    values = copy.deepcopy(DEFAULTS) | {"ClusterMode": "enabled" if count > 1 else "disabled"} | params
    values |= {"ReplicationGroupId": name, "ARN": _arn(call, name)}
    values["EngineVersion"] = full_version(params.get("EngineVersion", LATEST[values["Engine"]]))
    if values["TransitEncryptionEnabled"]:
        values.setdefault("TransitEncryptionMode", "required")
    if "KmsKeyId" in values:
        values["KmsKeyId"] = key_arn(call, values["KmsKeyId"])
    if values["EngineVersion"] < "6":
        values["AutoMinorVersionUpgrade"] = False
    replicas = params.get("ReplicasPerNodeGroup", params.get("NumCacheClusters", 1) - 1)
    _check(values, replicas, token := values.pop("AuthToken", None))
    group = Group(values, [f"{n + 1:04}" for n in range(count)], replicas, tokens=[token] if token else [])
    _set_logs(group, params.get("LogDeliveryConfigurations", []))
    caches(call.front).groups[values["ARN"]] = group
    backend.state(call).add_tags_to_resource(values["ARN"], params.get("Tags", []))
    return {"ReplicationGroup": _view(group)}


def _tokens_after(group: Group, params: dict) -> list[str]:
    token, strategy = params.pop("AuthToken", None), params.pop("AuthTokenUpdateStrategy", None)
    if (token or strategy) and not params.get("ApplyImmediately"):
        raise _invalid("A change of the AUTH token must be applied immediately.")
    if strategy == "SET" and [token] != group.tokens[-1:]:
        raise _invalid("SET takes the token that was last rotated in.")
    if strategy == "DELETE":
        return []
    return group.tokens if not token else [token] if strategy == "SET" else [*(group.tokens[-1:] or [""]), token]


@instead("elasticache", "ModifyReplicationGroup")
def modify(call: Call) -> dict:
    group, params = _group(call), call.params
    old, tokens = group.values, _tokens_after(group, params)
    if "EngineVersion" in params:
        params["EngineVersion"] = full_version(params["EngineVersion"])
        if params["EngineVersion"] <= old["EngineVersion"]:
            raise _invalid("The engine version can only be raised.")
    if params.keys() & {"TransitEncryptionEnabled", "TransitEncryptionMode"} and not params.get("ApplyImmediately"):
        raise AwsError("InvalidParameterValue", "A change of encryption in transit must be applied immediately.")
    if params.get("TransitEncryptionEnabled", old["TransitEncryptionEnabled"]) != old["TransitEncryptionEnabled"]:
        if (params if params["TransitEncryptionEnabled"] else old).get("TransitEncryptionMode") != "preferred":
            raise _invalid("Encryption in transit is switched only in the mode preferred.")
        params.setdefault("TransitEncryptionMode", None)
    if (
        params.get("SnapshotRetentionLimit")
        and not old["SnapshotRetentionLimit"]
        and (old["ClusterMode"] == "enabled") == ("SnapshottingClusterId" in params)
    ):
        raise _invalid("A snapshotting cluster is needed without cluster mode, and refused with it.")
    if params.get("NotificationTopicArn") == "" or params.get("SecurityGroupIds") == []:
        raise AwsError("InvalidParameterValue", "A value must not be empty.")
    users = old["UserGroupIds"] + params.get("UserGroupIdsToAdd", [])
    params["UserGroupIds"] = [user for user in users if user not in params.get("UserGroupIdsToRemove", [])]
    _check(old | group.pending | params, group.replicas, tokens)
    group.pending |= {name: params.pop(name) for name in HELD_BACK if name in params}
    group.values, group.tokens, group.status = old | params, tokens, "modifying"
    _set_logs(group, params.get("LogDeliveryConfigurations", []))
    if params.get("ApplyImmediately"):
        group.maintain()
    return {"ReplicationGroup": _view(group)}


@instead("elasticache", "ModifyReplicationGroupShardConfiguration")
def reshard(call: Call) -> dict:
    group, count = _group(call), call.params["NodeGroupCount"]
    left = [shard for shard in group.shards if shard not in call.params.get("NodeGroupsToRemove", [])]
    if group.values["ClusterMode"] != "enabled" or not call.params["ApplyImmediately"] or len(left) > count:
        raise _invalid("Resharding needs cluster mode, ApplyImmediately, and the names of the shards to remove.")
    group.shards, group.status = left + [f"{int(left[-1]) + n + 1:04}" for n in range(count - len(left))], "modifying"
    return {"ReplicationGroup": _view(group)}


@instead("elasticache", "IncreaseReplicaCount", "DecreaseReplicaCount")
def scale(call: Call) -> dict:
    group, count = _group(call), call.params.get("ReplicaConfiguration", [call.params])[0]["NewReplicaCount"]
    if count == group.replicas or (count > group.replicas) != call.action.startswith("Increase"):
        raise AwsError("NoOperationFault", "The replica count would not move that way.")
    _check(group.values, count, group.tokens)
    group.replicas, group.status = count, "modifying"
    return {"ReplicationGroup": _view(group)}


@instead("elasticache", "DeleteReplicationGroup")
def delete(call: Call) -> dict:
    group, snapshots = _group(call, ("available", "create-failed")), caches(call.front).snapshots
    if snapshot := call.params.get("FinalSnapshotIdentifier"):
        if snapshot in snapshots:
            raise AwsError("SnapshotAlreadyExistsFault", f"Snapshot with name {snapshot} already exists.")
        snapshots.append(snapshot)
    group.status = "deleting"
    return {"ReplicationGroup": _view(group)}


def _switch(on: object) -> str:
    return "enabled" if on else "disabled"


def _view(group: Group) -> dict:
    values, sharded = group.values, group.values["ClusterMode"] == "enabled"
    zones = values.get("PreferredCacheClusterAZs") or [values["ARN"].split(":")[3] + "a"]

    def endpoint(role: str, shown: bool) -> dict | None:
        return (
            {"Address": f"{role}.{values['ReplicationGroupId']}.cache.example", "Port": values["Port"]}
            if shown
            else None
        )

    def member(place: int, node: str) -> dict:
        role = None if sharded else "replica" if place else "primary"
        return {"CacheClusterId": node, "CurrentRole": role, "PreferredAvailabilityZone": zones[place % len(zones)]}

    shards = [
        {
            "NodeGroupId": shard,
            "Status": group.status,
            "PrimaryEndpoint": endpoint("master", not sharded),
            "ReaderEndpoint": endpoint("replica", not sharded),
            "NodeGroupMembers": [member(*pair) for pair in enumerate(group.nodes(shard))],
        }
        for shard in group.shards
    ]
    return {name: values.get(name) for name in OF_GROUP} | {
        "Description": values["ReplicationGroupDescription"],
        "Status": group.status,
        "MemberClusters": [node for shard in group.shards for node in group.nodes(shard)],
        "NodeGroups": [] if group.status.startswith("creat") else shards,
        "ConfigurationEndpoint": endpoint("clustercfg", sharded),
        "ClusterEnabled": sharded,
        "AutomaticFailover": _switch(values["AutomaticFailoverEnabled"]),
        "MultiAZ": _switch(values["MultiAZEnabled"]),
        "DataTiering": _switch(values.get("DataTieringEnabled")),
        "AuthTokenEnabled": bool(group.tokens),
        "LogDeliveryConfigurations": list(group.logs.values()),
        "GlobalReplicationGroupInfo": {
            "GlobalReplicationGroupId": values.get("GlobalReplicationGroupId"),
            "GlobalReplicationGroupMemberRole": "SECONDARY" if "GlobalReplicationGroupId" in values else None,
        },
        "PendingModifiedValues": {},
    }


@instead("elasticache", "DescribeReplicationGroups")
def describe(call: Call) -> dict:
    groups = [_group(call, ())] if "ReplicationGroupId" in call.params else _groups(call)
    return {"ReplicationGroups": [_view(group) for group in groups]}


@instead("elasticache", "DescribeCacheClusters")
def describe_node(call: Call) -> dict:
    name = call.params["CacheClusterId"]
    group = next((g for g in _groups(call) for shard in g.shards if name in g.nodes(shard)), None)
    if not group:
        raise AwsError("CacheClusterNotFound", f"CacheCluster not found: {name}", 404)
    values = group.values
    topic = {
        "TopicArn": values.get("NotificationTopicArn"),
        "TopicStatus": values.get("NotificationTopicStatus", "active"),
    }
    default = f"default.{values['Engine']}{values['EngineVersion'][0]}"
    node = {name: values.get(name) for name in OF_NODE} | {
        "CacheClusterId": name,
        "CacheClusterStatus": group.status,
        "ReplicationGroupId": values["ReplicationGroupId"],
        "AuthTokenEnabled": bool(group.tokens),
        "CacheParameterGroup": {"CacheParameterGroupName": values.get("CacheParameterGroupName", default)},
        "SecurityGroups": [{"SecurityGroupId": id, "Status": "active"} for id in values["SecurityGroupIds"]],
        "NotificationConfiguration": topic if topic["TopicArn"] else None,
        "PendingModifiedValues": {name: group.pending.get(name) for name in ("CacheNodeType", "EngineVersion")},
    }
    return {"CacheClusters": [node]}
