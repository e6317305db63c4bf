"""ECR repositories. moto reports a key as it was given, and lets a change of mutability keep its filters."""

from rig.front.call import AwsError, Call
from rig.front.hooks import before


@before("ecr", "CreateRepository")
def spell_key_as_arn(call: Call) -> None:
    encryption = call.params.get("encryptionConfiguration", {})
    if (key := encryption.get("kmsKey")) and encryption["encryptionType"] == "AES256":
        raise AwsError("InvalidParameterException", "A kmsKey cannot be given with the encryption type AES256")
    if key and ":key/" not in key:
        id = "00000000-0000-4000-8000-000000000000" if "alias/" in key else key
        encryption["kmsKey"] = f"arn:aws:kms:{call.region}:{call.account}:key/{id}"


@before("ecr", "PutImageTagMutability")
def check_filters(call: Call) -> None:
    if call.params["imageTagMutability"].endswith("_EXCLUSION") != (
        "imageTagMutabilityExclusionFilters" in call.params
    ):
        raise AwsError("InvalidParameterException", "Exclusion filters go with a setting that has an exclusion")
