"""KMS's keys and aliases, and the tagging API's index of keys."""

from rig.front import backend, lag
from rig.front.call import AwsError, Call
from rig.front.hooks import after, before, instead

lag.creates("kms", "CreateKey", "result.KeyMetadata.[KeyId, Arn]", "NotFoundException")


def find_key(call: Call, parameter: str = "KeyId"):
    if key := backend.state(call).keys.get(call.params[parameter].rpartition("key/")[2]):
        return key
    raise AwsError("NotFoundException", f"Key '{call.params[parameter]}' does not exist")


@before("kms", "CreateKey")
def supply_usage(call: Call) -> None:
    if "KeyUsage" not in call.params and call.params.get("KeySpec", "SYMMETRIC_DEFAULT") != "SYMMETRIC_DEFAULT":
        raise AwsError("ValidationException", "You must specify a KeyUsage value for all but symmetric keys.")
    call.params.setdefault("KeyUsage", "ENCRYPT_DECRYPT")


@before("kms", "ScheduleKeyDeletion")
def check_window(call: Call) -> None:
    if not 7 <= call.params.get("PendingWindowInDays", 30) <= 30:
        raise AwsError("ValidationException", "PendingWindowInDays must be between 7 and 30")


@before("kms", "ScheduleKeyDeletion", "EnableKey*", "DisableKey*", "UpdateKeyDescription", "TagResource", "*ateAlias")
def refuse_doomed_key(call: Call) -> None:
    key = find_key(call, "TargetKeyId" if "Alias" in call.action else "KeyId")
    if key.key_state == "PendingDeletion":
        raise AwsError("KMSInvalidStateException", f"{key.arn} is pending deletion.")


@before("kms", "EnableKeyRotation", "DisableKeyRotation")
def keep_period(call: Call) -> None:
    key = find_key(call)
    if not key.enabled:
        raise AwsError("DisabledException", f"{key.arn} is disabled.")
    if key.key_spec != "SYMMETRIC_DEFAULT":
        raise AwsError("UnsupportedOperationException", f"{key.arn} cannot be rotated.")
    backend.extras(key)["period"] = call.params.get("RotationPeriodInDays", 365)


@after("kms", "GetKeyRotationStatus")
def show_period(call: Call, result: dict) -> None:
    if result["KeyRotationEnabled"]:
        result["RotationPeriodInDays"] = backend.extras(find_key(call))["period"]


@instead("kms", "UpdateAlias")
def move_alias(call: Call) -> None:
    """moto looks for the alias on its new key."""
    kms, name = backend.state(call), call.params["AliasName"]
    if not kms.alias_exists(name):
        raise AwsError("NotFoundException", f"Alias {name} is not found.")
    kms.delete_alias(name)
    kms.create_alias(find_key(call, "TargetKeyId").id, name)


@after("kms", "Enable*", "Disable*", "Update*", "Put*", "*Alias")
def answer_with_an_object(call: Call, result: dict) -> None:
    """moto's body is "null". A result that differs from moto's is encoded anew, and this member is left out."""
    result["nothing"] = None


@instead("resourcegroupstaggingapi", "GetResources")
def index_keys(call: Call) -> dict:
    """moto would load every service that it has."""
    assert call.params["ResourceTypeFilters"] == ["kms:key"]
    kms = backend.state(call, "kms")
    tags = {key.arn: kms.tagger.get_tag_dict_for_resource(key.id) for key in kms.keys.values()}
    items = [{"ResourceARN": arn, "Tags": [{"Key": k, "Value": v} for k, v in tags[arn].items()]} for arn in tags]
    return {"ResourceTagMappingList": [item for item in items if item["Tags"]], "PaginationToken": ""}
