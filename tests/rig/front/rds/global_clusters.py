"""Global clusters. A cluster is a member while it has the identifier, and the oldest is the writer."""

from rig.front.call import AwsError, Call
from rig.front.hooks import before, instead
from rig.front.named import Resource, Table
from rig.front.rds import store

GLOBALS = Table(
    "rds", "global-cluster", "GlobalCluster", "GlobalClusterIdentifier", "GlobalClusterNotFoundFault",
    "GlobalClusterAlreadyExistsFault", "InvalidGlobalClusterStateFault", arn="GlobalClusterArn", regional=False,
)  # fmt: skip
INHERITED = ("Engine", "EngineVersion", "DatabaseName", "StorageEncrypted")


def _members(call: Call, name: str) -> list[store.Database]:
    return [found for found in store.databases(call.front) if found.values.get(GLOBALS.name) == name]


@instead("rds", "CreateGlobalCluster")
def create(call: Call) -> dict:
    values = {"StorageEncrypted": False, "DeletionProtection": False, "EngineVersion": "16.4"} | call.params
    values["GlobalClusterResourceId"] = store.new_id("cluster")
    values["Endpoint"] = f"{call.params[GLOBALS.name]}.global-c0.global.rds.amazonaws.com"
    arn = call.params.get("SourceDBClusterIdentifier")
    source = store.get(call, "cluster", arn).values if arn else {}
    if source and call.params.keys() & INHERITED:
        raise store.combination("A global cluster has these values from its source.")
    made = GLOBALS.add(call, values | {name: source[name] for name in INHERITED if name in source})
    source[GLOBALS.name] = made.values[GLOBALS.name]
    return GLOBALS.reply(call, made)


@instead("rds", "ModifyGlobalCluster")
def modify(call: Call) -> None:
    values = GLOBALS.get(call).values
    if store.major(values | call.params) != store.major(values) and not call.params.get("AllowMajorVersionUpgrade"):
        raise store.combination("A major upgrade needs AllowMajorVersionUpgrade.")
    GLOBALS.change(call, call.params)


@before("rds", "RemoveFromGlobalCluster")
def keep_writer(call: Call) -> None:
    members = _members(call, call.params[GLOBALS.name])
    if members[1:] and members[0].arn == call.params["DbClusterIdentifier"]:
        raise AwsError(GLOBALS.busy, "The writer can be removed only after the other members.")


@instead("rds", "DeleteGlobalCluster")
def delete(call: Call) -> None:
    if GLOBALS.get(call).values["DeletionProtection"]:
        raise store.combination("Cannot delete a protected global cluster.")
    if _members(call, call.params[GLOBALS.name]):
        raise AwsError(GLOBALS.busy, "The global cluster is not empty.")
    GLOBALS.delete(call)


def _own(call: Call, found: Resource) -> dict:
    members = enumerate(_members(call, found.values[GLOBALS.name]))
    return {"GlobalClusterMembers": [{"DBClusterArn": member.arn, "IsWriter": not n} for n, member in members]}


@instead("rds", "DescribeGlobalClusters")
def describe(call: Call) -> dict:
    return {"GlobalClusters": GLOBALS.describe(call, _own)}
