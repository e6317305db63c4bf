"""State machines and activities, after the API reference of Step Functions."""

from rig.front import backend
from rig.front.backend import ministack
from rig.front.call import AwsError, Call
from rig.front.hooks import after, before

backend.serve("ministack", "stepfunctions")


@before("stepfunctions", "CreateStateMachine", "UpdateStateMachine")
def check_logging(call: Call) -> None:
    logging = call.params.get("loggingConfiguration", {})
    if logging.get("level", "OFF") != "OFF" and len(logging.get("destinations", [])) != 1:
        raise AwsError("InvalidLoggingConfiguration", "Must specify exactly one Log Destination.")


@after("stepfunctions", "CreateStateMachine", "UpdateStateMachine")
def keep_tracing(call: Call, result: dict) -> None:
    with ministack.scope(call):
        machine = ministack.module("stepfunctions")._state_machines[(result | call.params)["stateMachineArn"]]
    tracing = call.params.get("tracingConfiguration", machine.get("tracingConfiguration", {}))
    machine["tracingConfiguration"] = {"enabled": False} | tracing
    machine["loggingConfiguration"] = {"level": "OFF", "includeExecutionData": False} | machine["loggingConfiguration"]


@after("stepfunctions", "CreateActivity")
def keep_encryption(call: Call, result: dict) -> None:
    with ministack.scope(call):
        activity = ministack.module("stepfunctions")._activities[result["activityArn"]]
    activity["encryptionConfiguration"] = call.params.get("encryptionConfiguration", {"type": "AWS_OWNED_KEY"})
