"""The configurations of a bucket that moto lacks, or keeps only in part."""

import secrets

from rig.front.call import AwsError, Call
from rig.front.hooks import after, before, instead
from rig.front.s3 import demand_checksum
from rig.front.s3_settings import MALFORMED, bucket_of, kept

NAMED = ("Analytics", "IntelligentTiering", "Inventory", "Metrics")
SUMMED = ("Cors", "Logging", "Replication", "RequestPayment", "Website")

before("s3", "PutObjectLockConfiguration", *(f"PutBucket{part}" for part in SUMMED))(demand_checksum)


def check_filter(conditions: dict) -> None:
    joined = conditions.get("And")
    if len(conditions) > 1 or (joined is not None and len(joined.keys() - {"Tags"}) + len(joined.get("Tags", [])) < 2):
        raise AwsError(*MALFORMED)


def serve_named(member: str) -> None:
    def entries(call: Call) -> dict:
        return kept(call).setdefault(member, {})

    @instead("s3", f"PutBucket{member}")
    def put(call: Call) -> None:
        if call.params[member]["Id"] != call.params["Id"]:
            raise AwsError("IdMismatch", "Document ID does not match the specified configuration ID.")
        check_filter(call.params[member].get("Filter", {}))
        entries(call)[call.params["Id"]] = call.params[member]

    @instead("s3", f"GetBucket{member}")
    def get(call: Call) -> dict:
        if call.params["Id"] not in entries(call):
            raise AwsError("NoSuchConfiguration", "The specified configuration does not exist.", 404)
        return {member: entries(call)[call.params["Id"]]}

    @instead("s3", f"DeleteBucket{member}")
    def delete(call: Call) -> None:
        get(call)
        del entries(call)[call.params["Id"]]

    @instead("s3", f"ListBucket{member}s")
    def list_all(call: Call) -> dict:
        return {"IsTruncated": False, f"{member}List": list(entries(call).values())}


for sort in NAMED:
    serve_named(f"{sort}Configuration")


@instead("s3", "PutBucketRequestPayment")
def put_payer(call: Call) -> None:
    kept(call)["payer"] = call.params["RequestPaymentConfiguration"]


@instead("s3", "GetBucketRequestPayment")
def get_payer(call: Call) -> dict:
    return dict(kept(call).get("payer", {"Payer": "BucketOwner"}))


@instead("s3", "PutBucketLogging")
def put_logging(call: Call) -> None:
    """moto wants an ACL on the target, and loses the keys' format."""
    kept(call)["logging"] = call.params["BucketLoggingStatus"]


@instead("s3", "GetBucketLogging")
def get_logging(call: Call) -> dict:
    return dict(kept(call).get("logging", {}))


@instead("s3", "PutBucketNotificationConfiguration")
def put_notification(call: Call) -> None:
    """S3 names each entry, and gives its filter's names a capital."""
    kept(call)["notification"] = wanted = call.params["NotificationConfiguration"]
    for target in (target for targets in wanted.values() for target in targets):
        target.setdefault("Id", secrets.token_hex(8))
        for rule in target.get("Filter", {}).get("Key", {}).get("FilterRules", []):
            rule["Name"] = rule["Name"].capitalize()


@instead("s3", "GetBucketNotificationConfiguration")
def get_notification(call: Call) -> dict:
    return dict(kept(call).get("notification", {}))


@before("s3", "PutBucketWebsite")
def check_website(call: Call) -> None:
    site = call.params["WebsiteConfiguration"]
    if len(site) > 1 if "RedirectAllRequestsTo" in site else "IndexDocument" not in site:
        raise AwsError("InvalidArgument", "A website has an IndexDocument, or else only RedirectAllRequestsTo.")


@before("s3", "PutBucketReplication")
def check_replication(call: Call) -> None:
    if not bucket_of(call).is_versioned:
        raise AwsError("InvalidRequest", "Versioning must be 'Enabled' on the bucket to apply a replication.")
    for rule in call.params["ReplicationConfiguration"]["Rules"]:
        check_filter(rule.get("Filter", {}))
        if ("Prefix" in rule) == ("Filter" in rule) or ("Priority" in rule) != ("Filter" in rule):
            raise AwsError(*MALFORMED)


@after("s3", "PutBucketReplication")
def keep_replication(call: Call, _: dict) -> None:
    kept(call)["replication"] = wanted = call.params["ReplicationConfiguration"]
    for rule in wanted["Rules"]:
        rule.setdefault("ID", secrets.token_hex(8))


@after("s3", "GetBucketReplication")
def complete_replication(call: Call, result: dict) -> None:
    """moto shows little of a rule."""
    result["ReplicationConfiguration"] = kept(call)["replication"]
