"""What MiniStack lacks of Lambda beside functions. It would also run a function's code, and poll its event sources."""

import json
import secrets
import uuid
from datetime import UTC, datetime

from rig.front import functions
from rig.front.backend import ministack
from rig.front.call import AwsError, Call
from rig.front.hooks import after, around, before, instead

STREAM_ONLY = {"BisectBatchOnFunctionError", "TumblingWindowInSeconds", "ParallelizationFactor", "StartingPosition"}
KAFKA = ("AmazonManagedKafkaEventSourceConfig", "SelfManagedKafkaEventSourceConfig")


def _missing(what: str) -> AwsError:
    return AwsError("ResourceNotFoundException", f"{what} does not exist.", 404)


def _function(call: Call) -> dict:
    name = call.params["FunctionName"].rpartition(":function:")[2].partition(":")[0]
    with ministack.scope(call):
        found = ministack.module("lambda_svc")._functions.get(name)
    if not found:
        raise _missing(f"The function {name}")
    return found


def _target_arn(call: Call) -> str:
    qualifier = call.params["FunctionName"].rpartition(":function:")[2].partition(":")[2] or call.params.get(
        "Qualifier"
    )
    return _function(call)["config"]["FunctionArn"] + (f":{qualifier}" if qualifier else "")


@instead("lambda", "Invoke")
def echo(call: Call) -> dict:
    """A function returns its event, or the control's "result". With a "crash", it fails with that message."""
    _function(call)
    control = functions.control(call.front)
    if crash := control.get("crash"):
        return {"StatusCode": 200, "FunctionError": "Unhandled", "Payload": json.dumps({"errorMessage": crash})}
    return {"StatusCode": 200, "Payload": control.get("result", call.params.get("Payload", b"null"))}


@before("lambda", "AddPermission")
def spell_out_accounts(call: Call) -> None:
    if call.params["Principal"].isdigit():
        call.params["Principal"] = f"arn:aws:iam::{call.params['Principal']}:root"


@after("lambda", "ListVersionsByFunction")
def qualify_latest(_: Call, result: dict) -> None:
    for version in result["Versions"]:
        if version["Version"] == "$LATEST":
            version["FunctionArn"] = version["FunctionArn"].removesuffix(":$LATEST") + ":$LATEST"


@after("lambda", "CreateFunctionUrlConfig")
def qualify_url(call: Call, result: dict) -> None:
    """An alias's URL has the alias's ARN."""
    arn = result["FunctionArn"] = _target_arn(call).removesuffix(":$LATEST")
    with ministack.scope(call):
        ministack.module("lambda_svc")._function_urls[arn.partition(":function:")[2]]["FunctionArn"] = arn


@after("lambda", "PutFunctionEventInvokeConfig")
def leave_age_unset(call: Call, _: dict) -> None:
    if "MaximumEventAgeInSeconds" not in call.params:
        del _function(call)["event_invoke_configs"][call.params.get("Qualifier", "")]["MaximumEventAgeInSeconds"]


@instead("lambda", "ListProvisionedConcurrencyConfigs")
def list_provisioned(call: Call) -> dict:
    configs = _function(call).get("provisioned_concurrency", {}).items()
    listed = [each | {"FunctionArn": f"{_target_arn(call)}:{qualifier}"} for qualifier, each in configs]
    return {"ProvisionedConcurrencyConfigs": listed}


@instead("lambda", "GetRuntimeManagementConfig", "PutRuntimeManagementConfig")
def manage_runtime(call: Call) -> dict:
    configs, qualifier = _function(call).setdefault("runtime_management", {}), call.params.get("Qualifier", "$LATEST")
    if call.write:
        if (call.params["UpdateRuntimeOn"] == "Manual") != ("RuntimeVersionArn" in call.params):
            raise AwsError(
                "InvalidParameterValueException", "A runtime version goes with the mode Manual, and only so."
            )
        configs[qualifier] = {name: call.params.get(name) for name in ("UpdateRuntimeOn", "RuntimeVersionArn")}
    return configs.get(qualifier, {"UpdateRuntimeOn": "Auto"}) | {
        "FunctionArn": _target_arn(call).removesuffix(":$LATEST")
    }


# ---- Code signing configurations and event source mappings, by ARN ----


def _arn(call: Call, sort: str, name: str = "") -> str:
    return f"arn:aws:lambda:{call.region}:{call.account}:{sort}:{name}"


def _records(call: Call) -> dict[str, dict]:
    return call.front.memory["lambda records"]


def _record(call: Call, arn: str) -> dict:
    if arn not in _records(call):
        raise _missing(arn)
    return _records(call)[arn]


def _every(call: Call, sort: str) -> list[dict]:
    return [_shown(record) for arn, record in _records(call).items() if arn.startswith(_arn(call, sort))]


def _shown(record: dict) -> dict:
    return {name: value for name, value in record.items() if name not in ("Tags", "Enabled", "FunctionName", "seen")}


@around("lambda", "ListTags", "TagResource", "UntagResource")
def tag(call: Call, proceed) -> dict:
    if ":function:" in call.params["Resource"]:
        return proceed()
    record = _record(call, call.params["Resource"])
    tags = record.get("Tags", {}) | call.params.get("Tags", {})
    record["Tags"] = {key: value for key, value in tags.items() if key not in call.params.get("TagKeys", [])}
    return {} if call.write else {"Tags": record["Tags"]}


@instead("lambda", "CreateCodeSigningConfig")
def create_signing(call: Call) -> dict:
    name = f"csc-{secrets.token_hex(9)[:17]}"
    arn = _arn(call, "code-signing-config", name)
    usual = {"Description": "", "CodeSigningPolicies": {"UntrustedArtifactOnDeployment": "Warn"}}
    own = {"CodeSigningConfigId": name, "CodeSigningConfigArn": arn, "LastModified": "2026-01-01T00:00:00.000000Z"}
    _records(call)[arn] = usual | call.params | own
    return {"CodeSigningConfig": _shown(_records(call)[arn])}


@instead("lambda", "GetCodeSigningConfig", "UpdateCodeSigningConfig")
def update_signing(call: Call) -> dict:
    record = _record(call, call.params["CodeSigningConfigArn"])
    record |= call.params
    return {"CodeSigningConfig": _shown(record)}


@instead("lambda", "DeleteCodeSigningConfig")
def delete_signing(call: Call) -> dict:
    del _records(call)[_record(call, call.params["CodeSigningConfigArn"])["CodeSigningConfigArn"]]
    return {}


@instead("lambda", "ListCodeSigningConfigs")
def list_signing(call: Call) -> dict:
    return {"CodeSigningConfigs": _every(call, "code-signing-config")}


def _mapping(call: Call) -> dict:
    return _record(call, _arn(call, "event-source-mapping", call.params["UUID"]))


def _configure(call: Call, mapping: dict) -> None:
    """A parameter that is left out stays, and one that is empty is removed."""
    if ":sqs:" in mapping.get("EventSourceArn", "") and (wrong := call.params.keys() & STREAM_ONLY):
        raise AwsError("InvalidParameterValueException", f"Unsupported {min(wrong)} parameter for a queue.")
    if "FunctionName" in call.params:
        mapping["FunctionArn"] = _target_arn(call)
    for name, value in call.params.items():
        mapping[name] = {key: v for key, v in (mapping.get(name, {}) | value).items() if v} if name in KAFKA else value
        if value in ({}, "", {"Filters": []}):
            del mapping[name]


@instead("lambda", "CreateEventSourceMapping")
def create_mapping(call: Call) -> dict:
    name, source = str(uuid.uuid4()), call.params.get("EventSourceArn", "")
    for other in _every(call, "event-source-mapping"):
        if ":sqs:" in source and (other.get("EventSourceArn"), other["FunctionArn"]) == (source, _target_arn(call)):
            raise AwsError("ResourceConflictException", f"The mapping {other['UUID']} already exists.", 409)
    mapping = {"UUID": name, "EventSourceMappingArn": _arn(call, "event-source-mapping", name), "Enabled": True}
    mapping |= {"State": "Creating", "StateTransitionReason": "USER_INITIATED", "LastModified": datetime.now(UTC)}
    mapping |= {"BatchSize": 10 if ":sqs:" in source else 100, "MaximumBatchingWindowInSeconds": 0}
    mapping |= {"EventSourceArn": source} if source else {}
    _configure(call, mapping)
    for brokers in mapping.get("SelfManagedEventSource", {}).get("Endpoints", {}).values():
        brokers.sort()
    _records(call)[mapping["EventSourceMappingArn"]] = mapping
    return _shown(mapping)


@instead("lambda", "UpdateEventSourceMapping", "DeleteEventSourceMapping")
def change_mapping(call: Call) -> dict:
    mapping = _mapping(call)
    if mapping["State"] not in ("Enabled", "Disabled"):
        raise AwsError("ResourceInUseException", f"The mapping is {mapping['State']}.")
    _configure(call, mapping)
    mapping["State"] = "Deleting" if call.action == "DeleteEventSourceMapping" else "Updating"
    return _shown(mapping)


@instead("lambda", "GetEventSourceMapping")
def get_mapping(call: Call) -> dict:
    """A mapping is busy for one read after each write."""
    mapping = _mapping(call)
    if mapping.pop("seen", False):
        if mapping["State"] == "Deleting":
            raise _missing(_records(call).pop(mapping["EventSourceMappingArn"])["UUID"])
        mapping["State"] = "Enabled" if mapping["Enabled"] else "Disabled"
    shown = _shown(mapping)
    if mapping["State"] not in ("Enabled", "Disabled"):
        mapping["seen"] = True
    return shown


@instead("lambda", "ListEventSourceMappings")
def list_mappings(call: Call) -> dict:
    source = call.params.get("EventSourceArn")
    listed = [each for each in _every(call, "event-source-mapping") if source in (None, each.get("EventSourceArn"))]
    return {"EventSourceMappings": listed}
