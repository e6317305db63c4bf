"""Lambda's functions, in MiniStack. It has an S3 of its own, ends updates on a timer, and takes a write at any time."""

import io
import zipfile

from rig.front import backend
from rig.front.backend import ministack
from rig.front.call import AwsError, Call
from rig.front.hooks import after, around, before

backend.serve("ministack", "lambda")
UPDATES = ("UpdateFunctionCode", "UpdateFunctionConfiguration")


def control(front) -> dict:
    """With "slow", a create or an update goes on until that is unset. With a "failure", it ends with that reason."""
    return front.memory["lambda"]


def archive(bucket: str, key: str, version: str = "") -> bytes:
    """Every place in S3 holds an archive of its own."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as folder:
        folder.writestr(zipfile.ZipInfo("origin"), f"{bucket}/{key}/{version}")
    return content.getvalue()


def _function(call: Call) -> dict:
    with ministack.scope(call):
        return ministack.module("lambda_svc")._functions.get(call.params["FunctionName"]) or {"config": {}}


@around("lambda", "*")
def stop_the_timer(_: Call, proceed) -> dict:
    ministack.module("lambda_svc")._schedule_state_transition = lambda *_: None
    return proceed()


@before("lambda", "CreateFunction", "UpdateFunctionCode", "PublishLayerVersion")
def fetch_archive(call: Call) -> None:
    code = call.params.get("Code") or call.params.get("Content") or call.params
    if "S3Bucket" in code:
        code["ZipFile"] = archive(code.pop("S3Bucket"), code.pop("S3Key"), code.pop("S3ObjectVersion", ""))
    if ("ZipFile" in code) == ("ImageUri" in code):
        raise AwsError("InvalidParameterValueException", "Please provide a source for function code.")


@before("lambda", *UPDATES, "PublishVersion")
def refuse_while_busy(call: Call) -> None:
    if _function(call)["config"].get("LastUpdateStatus") == "InProgress":
        raise AwsError("ResourceConflictException", "An update is in progress for this function.", 409)


@before("lambda", "CreateFunction", "UpdateFunctionConfiguration")
def check_logging(call: Call) -> None:
    logging = call.params.get("LoggingConfig", {})
    if logging.get("LogFormat") != "JSON" and logging.keys() & {"ApplicationLogLevel", "SystemLogLevel"}:
        raise AwsError("InvalidParameterValueException", "A log level needs the log format JSON.")


@after("lambda", "CreateFunction")
def keep_signing(call: Call, _: dict) -> None:
    if arn := call.params.get("CodeSigningConfigArn"):
        _function(call)["code_signing_config_arn"] = arn


@after("lambda", *UPDATES)
def stay_active(call: Call, _: dict) -> None:
    """An update shows in LastUpdateStatus alone, and one of the code without a key takes the key away."""
    function = _function(call)
    function["config"] |= {"State": "Active", "LastUpdateStatus": "InProgress"}
    if call.action == "UpdateFunctionCode":
        function["source_kms_key_arn"] = call.params.get("SourceKMSKeyArn")


@after("lambda", "GetFunction")
def withhold(call: Call, result: dict) -> None:
    """Lambda answers with an error in place of what the control calls "unreadable"."""
    error, part = (
        {"ErrorCode": "AccessDeniedException", "Message": "Not allowed."},
        control(call.front).get("unreadable"),
    )
    if part == "tags":
        result |= {"Tags": None, "TagsError": error}
    elif part == "environment":
        result["Configuration"]["Environment"] = {"Error": error}


@after("lambda", "GetFunction")
def finish_once_seen(call: Call, _: dict) -> None:
    config, wishes = _function(call)["config"], control(call.front)
    if config.get("LastUpdateStatus") == "InProgress" and not wishes.get("slow"):
        failure = wishes.get("failure")
        config |= {"State": "Active", "LastUpdateStatus": "Failed" if failure else "Successful"}
        config["LastUpdateStatusReason"] = failure or ""
