from recordings.departures import INCOMPLETE, NOT_PRINTED, Departure
from recordings.sources import Source, summaries
from rig.front import ACCOUNT, REGION


def _aliased_key(_: list[dict], params: dict) -> dict:
    id = params["KeyId"].rpartition("/")[2]
    return {"KeyMetadata": {"KeyId": id, "Arn": f"arn:aws:kms:{REGION}:{ACCOUNT}:key/{id}", "KeyState": "Enabled"}}


SOURCES = [
    Source(
        "Key.kms ExternalKey.kms ReplicaKey.kms ReplicaExternalKey.kms",
        "kms",
        "DescribeKey",
        "KeyMetadata",
        "[KeyId, Arn]",
        {"ListKeys": summaries("Keys", KeyId="KeyId", KeyArn="Arn")},
        "KeyManager == 'AWS' || starts_with(KeyState || '', 'Pending') && KeyState != 'PendingImport'",
    ),
    Source(
        "Alias.kms",
        "kms",
        "ListAliases",
        "Aliases[]",
        "[AliasName]",
        {"DescribeKey": _aliased_key},
        "starts_with(AliasName, 'alias/aws/')",
    ),
]

DEPARTURES = [
    Departure(
        "Key.kms", NOT_PRINTED, INCOMPLETE, "no KeyManager", "_kms_(key|key_alias|filter)$|^test_encrypt_volumes$"
    ),
]
