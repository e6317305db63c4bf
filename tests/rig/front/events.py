"""Buses, rules and connections, after EventBridge's API reference."""

import copy
import json
import uuid

from rig.front import backend
from rig.front.backend import ministack
from rig.front.call import AwsError, Call
from rig.front.hooks import after, before, instead

backend.serve("ministack", "events")

SECRETS = ("Password", "ClientSecret", "ApiKeyValue")
SCHEMES = {
    "BASIC": "BasicAuthParameters",
    "API_KEY": "ApiKeyAuthParameters",
    "OAUTH_CLIENT_CREDENTIALS": "OAuthParameters",
}


def record(call: Call, table: str, key: str) -> dict:
    with ministack.scope(call):
        found = getattr(ministack.module("eventbridge"), table).get(key)
    if found is None:
        raise AwsError("ResourceNotFoundException", f"{key} does not exist.")
    return found


def bus(call: Call, name: str | None = None) -> dict:
    with ministack.scope(call):
        ministack.module("eventbridge")._ensure_default_bus()
    return record(call, "_event_buses", name or call.params.get("EventBusName", "default"))


def rule_key(call: Call) -> str:
    name = call.params.get("Rule") or call.params["Name"]
    return ministack.module("eventbridge")._rule_key(name, call.params.get("EventBusName", "default"))


@before("events", "*")
def name_the_bus(call: Call) -> None:
    for name in ("EventBusName", "Name"):
        if ":event-bus/" in call.params.get(name, ""):
            call.params[name] = call.params[name].partition(":event-bus/")[2]


@before("events", "ListRules")
def check_bus(call: Call) -> None:
    call.params["EventBusName"] = bus(call)["Name"]


@after("events", "UpdateEventBus")
def drop_omitted_from_bus(call: Call, _: dict) -> None:
    for name in {"KmsKeyIdentifier", "DeadLetterConfig"} - call.params.keys():
        bus(call, call.params["Name"]).pop(name, None)


@before("events", "DeleteEventBus")
def keep_default_bus(call: Call) -> None:
    if call.params["Name"] == "default":
        raise AwsError("ValidationException", "Cannot delete event bus default.")


@instead("events", "PutPermission")
def put_permission(call: Call) -> dict:
    params, found = call.params, bus(call)
    if "Policy" in params:
        found["Document"] = json.loads(params["Policy"])
        return {}
    principal = "*" if params["Principal"] == "*" else {"AWS": f"arn:aws:iam::{params['Principal']}:root"}
    statement = {"Sid": params["StatementId"], "Effect": "Allow", "Principal": principal, "Action": params["Action"]}
    if test := params.get("Condition"):
        statement["Condition"] = {test["Type"]: {test["Key"]: test["Value"]}}
    policy = found.setdefault("Document", {"Version": "2012-10-17", "Statement": []})
    others = [each for each in policy["Statement"] if each.get("Sid") != statement["Sid"]]
    policy["Statement"] = [*others, statement | {"Resource": found["Arn"]}]
    return {}


@instead("events", "RemovePermission")
def remove_permission(call: Call) -> dict:
    found = bus(call)
    statements = found.get("Document", {}).get("Statement", [])
    left = [each for each in statements if each.get("Sid") != call.params.get("StatementId")]
    if call.params.get("RemoveAllPermissions") or (statements and not left):
        found.pop("Document", None)
    elif left == statements:
        raise AwsError("ResourceNotFoundException", "Statement with the provided id does not exist.")
    else:
        found["Document"]["Statement"] = left
    return {}


@after("events", "DescribeEventBus", "ListEventBuses")
def show_policy(call: Call, result: dict) -> None:
    for each in result.get("EventBuses", [result]):
        if policy := bus(call, each["Name"]).get("Document"):
            each["Policy"] = json.dumps(policy)


@before("events", "PutRule")
def replace_whole_rule(call: Call) -> None:
    """What the call leaves out is not kept."""
    if not call.params.get("EventPattern") and not call.params.get("ScheduleExpression"):
        raise AwsError("ValidationException", "Parameter(s) EventPattern or ScheduleExpression must be specified.")
    if len(call.params.get("EventPattern", "")) > 4096:
        raise AwsError("ValidationException", "EventPattern must have length less than or equal to 4096")
    call.params = {"Description": "", "State": "ENABLED"} | call.params


@after("events", "PutRule")
def drop_omitted_role(call: Call, _: dict) -> None:
    record(call, "_rules", rule_key(call))["RoleArn"] = call.params.get("RoleArn", "")


@before("events", "DeleteRule")
def refuse_with_targets(call: Call) -> None:
    with ministack.scope(call):
        if ministack.module("eventbridge")._targets.get(rule_key(call)):
            raise AwsError("ValidationException", "Rule can't be deleted since it has targets.")


@before("events", "ListTargetsByRule", "RemoveTargets")
def check_rule(call: Call) -> None:
    record(call, "_rules", rule_key(call))


@before("events", "PutTargets")
def check_input(call: Call) -> None:
    if any(len(target.keys() & {"Input", "InputPath", "InputTransformer"}) > 1 for target in call.params["Targets"]):
        raise AwsError("ValidationException", "Only one of Input, InputPath, or InputTransformer must be provided.")


@before("events", "CreateConnection", "UpdateConnection")
def check_scheme(call: Call) -> None:
    given = call.params.get("AuthParameters", {}).keys() & SCHEMES.values()
    if "AuthorizationType" in call.params and given != {SCHEMES[call.params["AuthorizationType"]]}:
        raise AwsError("ValidationException", "The parameters do not match the authorization type.")


@after("events", "CreateConnection", "UpdateConnection")
def keep_connection(call: Call, result: dict) -> None:
    found = record(call, "_connections", call.params["Name"])
    found |= {k: v for k, v in call.params.items() if k in ("KmsKeyIdentifier", "InvocationConnectivityParameters")}
    if call.action == "CreateConnection":
        suffix = f"{found['Name']}/{uuid.uuid4()}"
        found["ConnectionArn"] = f"arn:aws:events:{call.region}:{call.account}:connection/{suffix}"
        found["SecretArn"] = f"arn:aws:secretsmanager:{call.region}:{call.account}:secret:events!connection/{suffix}"
        result["ConnectionArn"] = found["ConnectionArn"]


def without_secrets(tree):
    if isinstance(tree, list):
        return [without_secrets(item) for item in tree]
    if not isinstance(tree, dict):
        return tree
    hidden = ("Value",) if tree.get("IsValueSecret") else SECRETS
    return {name: without_secrets(value) for name, value in tree.items() if name not in hidden}


@after("events", "DescribeConnection")
def hide_secrets(_: Call, result: dict) -> None:
    result["AuthParameters"] = without_secrets(copy.deepcopy(result["AuthParameters"]))
