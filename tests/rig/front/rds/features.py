"""What is switched on for a database, or added to it: roles, activity streams, endpoints, and running at all."""

from rig.front.call import AwsError, Call
from rig.front.hooks import instead
from rig.front.keys import key_arn
from rig.front.named import Table
from rig.front.rds import store

ENDPOINTS = Table(
    "rds", "cluster-endpoint", "DBClusterEndpoint", "DBClusterEndpointIdentifier", "DBClusterEndpointNotFoundFault",
    "DBClusterEndpointAlreadyExistsFault", "InvalidDBClusterEndpointStateFault", arn="DBClusterEndpointArn",
)  # fmt: skip


@instead("rds", "AddRoleToDB*", "RemoveRoleFromDB*")
def change_roles(call: Call) -> None:
    type = "cluster" if "Cluster" in call.action else "db"
    roles = store.get(call, type).values.setdefault("AssociatedRoles", [])
    role = {"RoleArn": call.params["RoleArn"], "FeatureName": call.params.get("FeatureName"), "Status": "ACTIVE"}
    if call.action.startswith("Remove"):
        if role not in roles:
            raise AwsError(f"{store.NOUNS[type]}RoleNotFound", "The role is not associated for that feature.", 404)
        roles.remove(role)
    elif any(other["RoleArn"] == role["RoleArn"] for other in roles):
        raise AwsError(f"{store.NOUNS[type]}RoleAlreadyExists", "The role is already associated.")
    elif role["FeatureName"] and any(other["FeatureName"] == role["FeatureName"] for other in roles):
        raise AwsError("InvalidParameterValue", "The feature already has a role.")
    else:
        roles.append(role)


@instead("rds", "StartActivityStream", "StopActivityStream")
def switch_stream(call: Call) -> None:
    values, starting = store.get(call, "cluster", call.params["ResourceArn"]).values, call.action.startswith("Start")
    if (values.get("ActivityStreamStatus") == "started") == starting:
        raise store.combination("The activity stream is in that state already.")
    if call.params.get("ApplyImmediately"):
        values["ActivityStreamStatus"] = "started" if starting else "stopped"
        values["ActivityStreamMode"] = call.params.get("Mode")
        values["ActivityStreamKmsKeyId"] = key_arn(call, call.params["KmsKeyId"]) if starting else None
        values["ActivityStreamKinesisStreamName"] = f"aws-rds-das-{values['DbClusterResourceId']}" if starting else None


@instead("rds", "StartDBInstance", "StopDBInstance")
def switch_instance(call: Call) -> None:
    found, states = store.get(call, "db"), ["stopped", "available"]
    old, new = states if call.action.startswith("Start") else reversed(states)
    if found.status != old:
        raise store.busy(found)
    found.status = new


def _endpoint(call: Call) -> dict:
    lists = {name: call.params.get(name, []) for name in ("StaticMembers", "ExcludedMembers")}
    if all(lists.values()):
        raise store.combination("An endpoint has either a static list or an exclusion list.")
    return lists | {"CustomEndpointType": call.params["EndpointType"].upper(), "EndpointType": "CUSTOM"}


@instead("rds", "CreateDBClusterEndpoint")
def create_endpoint(call: Call) -> dict:
    own = {
        "DBClusterIdentifier": store.get(call, "cluster").name,
        "DBClusterEndpointResourceIdentifier": store.new_id("cluster-endpoint"),
        "Endpoint": f"{call.params[ENDPOINTS.name]}.cluster-custom-c0.{call.region}.rds.amazonaws.com",
    }
    return ENDPOINTS.reply(call, ENDPOINTS.add(call, _endpoint(call) | own))


@instead("rds", "ModifyDBClusterEndpoint")
def modify_endpoint(call: Call) -> None:
    ENDPOINTS.change(call, _endpoint(call))


instead("rds", "DeleteDBClusterEndpoint")(ENDPOINTS.delete)


@instead("rds", "DescribeDBClusterEndpoints")
def describe_endpoints(call: Call) -> dict:
    names = call.filters.get("db-cluster-endpoint-id")
    return {"DBClusterEndpoints": [e for e in ENDPOINTS.describe(call) if not names or e[ENDPOINTS.name] in names]}
