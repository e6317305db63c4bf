"""Secrets Manager's secrets, versions and policies."""

from moto.backends import get_backend

from rig.front import backend, lag
from rig.front.call import AwsError, Call
from rig.front.hooks import after, around, before, instead

SERVICE = "secretsmanager"

lag.creates(SERVICE, "CreateSecret", "result.[ARN, Name]", "ResourceNotFoundException")


def prune(arn: str) -> None:
    """Removes the versions that have no label, as AWS does some time after there are more than a hundred."""
    _, _, _, region, account, *_ = arn.split(":")
    [secret] = [each for each in get_backend(SERVICE)[account][region].secrets.values() if each.arn == arn]
    secret.versions = {id: version for id, version in secret.versions.items() if version["version_stages"]}


@before(SERVICE, "DescribeSecret")
def find_secret(call: Call):
    """moto takes the ARN of a secret that is gone for its successor's."""
    wanted = call.params["SecretId"]
    for secret in backend.state(call).secrets.values():
        if wanted in (secret.name, secret.arn, secret.arn.rpartition("-")[0]):
            return secret
    raise AwsError("ResourceNotFoundException", "Secrets Manager can't find the specified secret.")


@before(SERVICE, "*ResourcePolicy", "PutSecretValue", "Update*", "*agResource")
def refuse_deleted(call: Call) -> None:
    if "SecretId" in call.params and find_secret(call).is_deleted():
        raise AwsError("InvalidRequestException", "You can't do this to the secret because it was marked for deletion.")


@before(SERVICE, "CreateSecret")
def refuse_name_in_recovery(call: Call) -> None:
    if (secret := backend.state(call).secrets.get(call.params["Name"])) and secret.is_deleted():
        raise AwsError("InvalidRequestException", "A secret with this name is already scheduled for deletion.")


@after(SERVICE, "UpdateSecret")
def clear_description(call: Call, result: dict) -> None:
    if call.params.get("Description") == "":
        find_secret(call).description = None


@after(SERVICE, "CreateSecret", "ReplicateSecretToRegions")
def keep_replica_keys(call: Call, result: dict) -> None:
    keys = {each["Region"]: each.get("KmsKeyId") for each in call.params.get("AddReplicaRegions", [])}
    for replica in backend.state(call).secrets[result["ARN"]].replicas:
        replica.config["KmsKeyId"] = keys.get(replica.region) or replica.config["KmsKeyId"]


@instead(SERVICE, "ListSecretVersionIds")
def list_versions(call: Call) -> dict:
    secret, everything = find_secret(call), call.params.get("IncludeDeprecated")
    stages = {id: list(version["version_stages"]) or None for id, version in secret.versions.items()}
    versions = [{"VersionId": id, "VersionStages": stages[id]} for id in stages if stages[id] or everything]
    return {"ARN": secret.arn, "Name": secret.name, "Versions": versions}


@around(SERVICE, "PutSecretValue")
def move_only_the_given_stages(call: Call, proceed) -> dict:
    """With AWSCURRENT, moto takes every label off the version that had it, and leaves other versions theirs."""
    versions = find_secret(call).versions
    earlier = {id: list(version["version_stages"]) for id, version in versions.items()}
    result = proceed()
    if result["VersionId"] not in earlier and "AWSCURRENT" in result["VersionStages"]:
        for id, stages in earlier.items():
            kept = [stage for stage in stages if stage not in (*result["VersionStages"], "AWSPREVIOUS")]
            versions[id]["version_stages"] = kept + ["AWSPREVIOUS"] * ("AWSCURRENT" in stages)
    return result


@before(SERVICE, "UpdateSecretVersionStage")
def check_move(call: Call) -> None:
    secret, stage = find_secret(call), call.params["VersionStage"]
    holder = next((id for id, version in secret.versions.items() if stage in version["version_stages"]), None)
    if call.params.get("RemoveFromVersionId") != holder:
        raise AwsError("InvalidParameterException", f"RemoveFromVersionId must name the version that has {stage}.")
    if stage == "AWSCURRENT" and "MoveToVersionId" not in call.params:
        raise AwsError("InvalidParameterException", "AWSCURRENT can only be moved to another version.")
    if stage == "AWSCURRENT":
        secret.set_default_version_id(call.params["MoveToVersionId"])
