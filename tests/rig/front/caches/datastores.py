"""Global datastores. A change is kept here, and does not reach the members."""

from rig.front import elasticache
from rig.front.call import AwsError, Call
from rig.front.hooks import before, instead
from rig.front.named import Resource, Table

DATASTORES = Table(
    "elasticache", "globalreplicationgroup", "GlobalReplicationGroup", "GlobalReplicationGroupId",
    "GlobalReplicationGroupNotFoundFault", "GlobalReplicationGroupAlreadyExistsFault",
    "InvalidGlobalReplicationGroupState", regional=False,
)  # fmt: skip
SHARED = ("Engine", "EngineVersion", "CacheNodeType", "AtRestEncryptionEnabled", "TransitEncryptionEnabled")


def _member(call: Call, name: str, role: str) -> dict:
    return {"ReplicationGroupId": name, "ReplicationGroupRegion": call.region, "Role": role, "Status": "associated"}


@instead("elasticache", "CreateGlobalReplicationGroup")
def create(call: Call) -> dict:
    primary = elasticache.caches(call.front).named(call.params["PrimaryReplicationGroupId"])
    values = {name: primary.values[name] for name in (*SHARED, "AutomaticFailoverEnabled")}
    values |= {"GlobalReplicationGroupDescription": " ", "NodeGroupCount": len(primary.shards)} | call.params
    values["Members"] = [_member(call, call.params["PrimaryReplicationGroupId"], "PRIMARY")]
    made = DATASTORES.add(call, values, f"ldgnf-{call.params['GlobalReplicationGroupIdSuffix']}")
    return DATASTORES.reply(call, made)


@before("elasticache", "CreateReplicationGroup")
def join(call: Call) -> None:
    if DATASTORES.name in call.params:
        values = DATASTORES.get(call).values
        call.params |= {name: values[name] for name in SHARED}
        values["Members"].append(_member(call, call.params["ReplicationGroupId"], "SECONDARY"))


@instead("elasticache", "DisassociateGlobalReplicationGroup")
def leave(call: Call) -> None:
    DATASTORES.get(call).values["Members"].remove(_member(call, call.params["ReplicationGroupId"], "SECONDARY"))
    del elasticache.caches(call.front).named(call.params["ReplicationGroupId"]).values[DATASTORES.name]


@instead("elasticache", "ModifyGlobalReplicationGroup", "*creaseNodeGroupsInGlobalReplicationGroup")
def modify(call: Call) -> None:
    given, old = call.params, DATASTORES.get(call).values
    leaving = old["NodeGroupCount"] - given.get("NodeGroupCount", old["NodeGroupCount"])
    if len(given.get("GlobalNodeGroupsToRemove", [])) != max(leaving, 0):
        raise AwsError("InvalidParameterCombination", "Name the shards that go.")
    if "CacheParameterGroupName" in given and given.get("EngineVersion", "")[:1] in ("", old["EngineVersion"][0]):
        raise AwsError("InvalidParameterValue", "A parameter group goes only with a major upgrade.")
    DATASTORES.change(call, given)


@instead("elasticache", "DeleteGlobalReplicationGroup")
def delete(call: Call) -> None:
    if DATASTORES.get(call).values["Members"][1:]:
        raise AwsError(DATASTORES.busy, "The global datastore still has secondaries.")
    DATASTORES.delete(call)


def _own(call: Call, found: Resource) -> dict:
    values = found.values
    failover = {"AutomaticFailover": "enabled" if values["AutomaticFailoverEnabled"] else "disabled"}
    shards = [{"GlobalNodeGroupId": f"{values[DATASTORES.name]}-{n + 1:04}"} for n in range(values["NodeGroupCount"])]
    members = [member | failover for member in values["Members"]]
    return {"Members": members if call.params.get("ShowMemberInfo") else [], "GlobalNodeGroups": shards}


@instead("elasticache", "DescribeGlobalReplicationGroups")
def describe(call: Call) -> dict:
    return {"GlobalReplicationGroups": DATASTORES.describe(call, _own)}
