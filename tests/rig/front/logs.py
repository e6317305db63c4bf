"""Log groups. moto has no classes and no deletion protection, and sets a key only at the create."""

from rig.front import backend
from rig.front.call import AwsError, Call
from rig.front.hooks import after, before, instead

PERIODS = (1, 3, 5, 7, 14, 30, 60, 90, 120, 150, 180, 365, 400, 545, 731, 1096, 1827, 2192, 2557, 2922, 3288, 3653)
DEFAULTS = {"logGroupClass": "STANDARD", "deletionProtectionEnabled": False}


def _group(call: Call, name: str | None = None):
    if (group := backend.state(call).groups.get(name or call.params["logGroupName"])) is None:
        raise AwsError("ResourceNotFoundException", "The specified log group does not exist.")
    return group


def _invalid(message: str) -> AwsError:
    return AwsError("InvalidParameterException", message)


@before("logs", "CreateLogGroup", "AssociateKmsKey")
def check_key(call: Call) -> None:
    if not call.params.get("kmsKeyId", "arn:").startswith("arn:"):
        raise _invalid("Specified KMS Key Id could not be found.")


@after("logs", "CreateLogGroup")
def keep_settings(call: Call, result: dict) -> None:
    group = _group(call)
    backend.extras(group).update({name: call.params.get(name, usual) for name, usual in DEFAULTS.items()})
    if call.params.get("logGroupClass") == "DELIVERY":
        group.retention_in_days = 1


@after("logs", "DescribeLogGroups")
def show_settings(call: Call, result: dict) -> None:
    names = call.params.get("logGroupIdentifiers")
    chosen = [item for item in result["logGroups"] if not names or item["logGroupName"] in names]
    result["logGroups"] = [item | DEFAULTS | backend.extras(_group(call, item["logGroupName"])) for item in chosen]


@before("logs", "PutRetentionPolicy", "DeleteRetentionPolicy")
def check_retention(call: Call) -> None:
    if backend.extras(_group(call)).get("logGroupClass") == "DELIVERY":
        raise _invalid("The retention of a log group of the Delivery class cannot be changed.")
    if call.params.get("retentionInDays", 1) not in PERIODS:
        raise _invalid(f"Invalid retention value. Valid values are: {list(PERIODS)}")


@instead("logs", "AssociateKmsKey", "DisassociateKmsKey")
def set_key(call: Call) -> None:
    _group(call).kms_key_id = call.params.get("kmsKeyId")


@instead("logs", "PutLogGroupDeletionProtection")
def protect(call: Call) -> None:
    group = _group(call, call.params["logGroupIdentifier"])
    backend.extras(group)["deletionProtectionEnabled"] = call.params["deletionProtectionEnabled"]


@before("logs", "DeleteLogGroup")
def keep_protected(call: Call) -> None:
    group = _group(call)
    if backend.extras(group).get("deletionProtectionEnabled"):
        raise AwsError("ValidationException", "Cannot delete a log group with deletion protection enabled.")
    backend.state(call).tagger.delete_all_tags_for_resource(group.arn)


@before("logs", "ListTagsForResource", "TagResource", "UntagResource")
def check_arn(call: Call) -> None:
    if name := call.params["resourceArn"].partition(":log-group:")[2]:
        if name.endswith(":*"):
            raise AwsError("ValidationException", "Invalid resourceArn")
        _group(call, name)
