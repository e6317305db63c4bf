"""Proxies, with their endpoints, their one target group and its database."""

from rig.front.call import AwsError, Call
from rig.front.hooks import instead
from rig.front.named import Table
from rig.front.rds import instance, store

PROXIES = Table(
    "rds", "db-proxy", "DBProxy", "DBProxyName", "DBProxyNotFoundFault", "DBProxyAlreadyExistsFault",
    "InvalidDBProxyStateFault", arn="DBProxyArn",
)  # fmt: skip
ENDPOINTS = Table(
    "rds", "db-proxy-endpoint", "DBProxyEndpoint", "DBProxyEndpointName", "DBProxyEndpointNotFoundFault",
    "DBProxyEndpointAlreadyExistsFault", "InvalidDBProxyEndpointStateFault", arn="DBProxyEndpointArn",
)  # fmt: skip
DEFAULTS = {
    "RequireTLS": False, "DebugLogging": False, "IdleClientTimeout": 1800, "DefaultAuthScheme": "NONE",
    "EndpointNetworkType": "IPV4", "TargetConnectionNetworkType": "IPV4", "VpcSecurityGroupIds": ["sg-0"],
    "Pool": {"MaxConnectionsPercent": 100, "MaxIdleConnectionsPercent": 50, "ConnectionBorrowTimeout": 120},
    "Targets": [],
}  # fmt: skip
USER = {"AuthScheme": "SECRETS", "IAMAuth": "DISABLED", "ClientPasswordAuthType": "POSTGRES_SCRAM_SHA_256"}


def _settled(values: dict) -> dict:
    if not values.get("Auth") and values["DefaultAuthScheme"] == "NONE":
        raise store.combination("Auth is required unless DefaultAuthScheme is IAM_AUTH.")
    return values | {"Auth": [USER | user for user in values.get("Auth", [])]}


@instead("rds", "CreateDBProxy")
def create(call: Call) -> dict:
    host = f"{call.params['DBProxyName']}.proxy-c0.{call.region}.rds.amazonaws.com"
    return PROXIES.reply(call, PROXIES.add(call, _settled(DEFAULTS | call.params | {"Endpoint": host})))


@instead("rds", "ModifyDBProxy")
def modify(call: Call) -> None:
    values = PROXIES.get(call).values | call.params
    values["VpcSecurityGroupIds"] = values.pop("SecurityGroups", values["VpcSecurityGroupIds"])
    PROXIES.change(call, _settled(values))


instead("rds", "DeleteDBProxy")(PROXIES.delete)
instead("rds", "DeleteDBProxyEndpoint")(ENDPOINTS.delete)


@instead("rds", "DescribeDBProxies")
def describe(call: Call) -> dict:
    return {"DBProxies": PROXIES.describe(call)}


@instead("rds", "CreateDBProxyEndpoint")
def create_endpoint(call: Call) -> dict:
    proxy = PROXIES.idle(call).values
    usual = {"TargetRole": "READ_WRITE", "VpcSecurityGroupIds": proxy["VpcSecurityGroupIds"], "IsDefault": False}
    return ENDPOINTS.reply(
        call,
        ENDPOINTS.add(call, usual | call.params | {"Endpoint": f"{call.params[ENDPOINTS.name]}.{proxy['Endpoint']}"}),
    )


@instead("rds", "ModifyDBProxyEndpoint")
def modify_endpoint(call: Call) -> None:
    ENDPOINTS.change(call, call.params)


@instead("rds", "DescribeDBProxyEndpoints")
def describe_endpoints(call: Call) -> dict:
    own = [{"DBProxyName": name, ENDPOINTS.name: "default", "IsDefault": True} for name in PROXIES.every(call)]
    return {"DBProxyEndpoints": ([] if ENDPOINTS.name in call.params else own) + ENDPOINTS.describe(call)}


def _group(call: Call) -> dict:
    values = PROXIES.get(call).values
    if call.params.get("TargetGroupName", "default") != "default":
        raise AwsError("DBProxyTargetGroupNotFoundFault", "There is no such target group.", 404)
    return values


@instead("rds", "ModifyDBProxyTargetGroup")
def modify_pool(call: Call) -> None:
    pool = _group(call)["Pool"] | call.params.get("ConnectionPoolConfig", {})
    if pool["MaxIdleConnectionsPercent"] > pool["MaxConnectionsPercent"]:
        raise AwsError("InvalidParameterValue", "MaxIdleConnectionsPercent cannot exceed MaxConnectionsPercent.")
    _group(call)["Pool"] = pool


@instead("rds", "DescribeDBProxyTargetGroups")
def describe_pool(call: Call) -> dict:
    name, arn = call.params["DBProxyName"], f"{store.place(call)}target-group:prx-tg-0"
    group = {"DBProxyName": name, "TargetGroupName": "default", "TargetGroupArn": arn, "Status": "available"}
    return {"TargetGroups": [group | {"IsDefault": True, "ConnectionPoolConfig": _group(call)["Pool"]}]}


def _targets(call: Call) -> list[dict]:
    targets = [{"Type": "RDS_INSTANCE", "RdsResourceId": name} for name in call.params.get("DBInstanceIdentifiers", [])]
    return targets + [
        {"Type": "TRACKED_CLUSTER", "RdsResourceId": name} for name in call.params.get("DBClusterIdentifiers", [])
    ]


@instead("rds", "RegisterDBProxyTargets")
def register(call: Call) -> dict:
    group, [target] = _group(call), _targets(call)
    found = store.get(call, "db" if target["Type"] == "RDS_INSTANCE" else "cluster", target["RdsResourceId"])
    if group["Targets"]:
        raise AwsError("DBProxyTargetAlreadyRegisteredFault", "The proxy has a database already.")
    members = instance.members(call, found) if found.type == "cluster" else []
    tracked = [{"Type": "RDS_INSTANCE", "RdsResourceId": m.name, "TrackedClusterId": found.name} for m in members]
    group["Targets"] = [target, *tracked]
    return {"DBProxyTargets": group["Targets"]}


@instead("rds", "DeregisterDBProxyTargets")
def deregister(call: Call) -> None:
    if _group(call)["Targets"][:1] != _targets(call):
        raise AwsError("DBProxyTargetNotFoundFault", "There is no such target.", 404)
    _group(call)["Targets"] = []


@instead("rds", "DescribeDBProxyTargets")
def describe_targets(call: Call) -> dict:
    return {"Targets": _group(call)["Targets"]}
