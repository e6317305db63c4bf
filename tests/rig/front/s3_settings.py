"""The parts of a bucket's configuration: what a bucket is born with, what S3 refuses, and what moto does not keep."""

import json

from moto.s3.models import OWNER, PublicAccessBlock, get_canned_acl

from rig.front import backend
from rig.front.call import AwsError, Call
from rig.front.hooks import after, before, instead
from rig.front.s3 import DEFAULT_ENCRYPTION, demand_checksum, find_bucket

MALFORMED = ("MalformedXML", "The XML you provided did not validate against our published schema")
PUBLIC_ACLS = ("public-read", "public-read-write", "authenticated-read")
PUTS = ("Acl", "Encryption", "LifecycleConfiguration", "OwnershipControls", "Policy", "Versioning")

before("s3", "PutPublicAccessBlock", *(f"PutBucket{part}" for part in PUTS))(demand_checksum)


def bucket_of(call: Call):
    return find_bucket(call, call.params["Bucket"])


def kept(call: Call) -> dict:
    return backend.extras(bucket_of(call))


def blocks(call: Call, switch: str) -> bool:
    return getattr(bucket_of(call).public_access_block, switch, None) == "true"


@after("s3", "CreateBucket")
def guard_from_birth(call: Call, _: dict) -> None:
    if kept(call).setdefault("born", call) is call:
        bucket_of(call).public_access_block = PublicAccessBlock(*["true"] * 4)
        bucket_of(call).ownership_rule = call.params.get("ObjectOwnership", "BucketOwnerEnforced")


def rewritten(node):
    if isinstance(node, dict):
        return {name: child if name == "Statement" else rewritten(child) for name, child in node.items()}
    if isinstance(node, list):
        return node[0] if len(node) == 1 else sorted(node, key=str, reverse=True)
    return node


@instead("s3", "PutBucketPolicy")
def put_policy(call: Call) -> None:
    """S3 keeps a policy's meaning and not its text, and unlike moto replies with no body."""
    try:
        policy = {"Version": "2008-10-17"} | json.loads(call.params["Policy"])
        statements = policy["Statement"] if isinstance(policy["Statement"], list) else [policy["Statement"]]
    except (KeyError, TypeError, ValueError):
        raise AwsError("MalformedPolicy", "Policies must be valid JSON with a Statement") from None
    policy["Statement"] = [rewritten(statement) for statement in statements]
    for statement in policy["Statement"]:
        principal = statement.get("Principal")
        public = (
            principal in ("*", {"AWS": "*"}) and statement.get("Effect") == "Allow" and "Condition" not in statement
        )
        if public and blocks(call, "block_public_policy"):
            raise AwsError("AccessDenied", "Public policies are prevented by the BlockPublicPolicy setting.", 403)
        if isinstance(principal, dict) and str(principal.get("AWS")).isdigit():
            principal["AWS"] = f"arn:aws:iam::{principal['AWS']}:root"
    call.params["Policy"] = json.dumps(policy, ensure_ascii=False, separators=(",", ":"), sort_keys=True)
    backend.parse(call, backend.forward(call, changed=True))


@before("s3", "PutBucketAcl")
def check_acl(call: Call) -> None:
    policy = call.params.get("AccessControlPolicy", {})
    if policy and "ACL" in call.params:
        raise AwsError("UnexpectedContent", "This request does not support content")
    if bucket_of(call).ownership_rule == "BucketOwnerEnforced":
        raise AwsError("AccessControlListNotSupported", "The bucket does not allow ACLs")
    groups = [grant["Grantee"].get("URI", "") for grant in policy.get("Grants", [])]
    public = call.params.get("ACL") in PUBLIC_ACLS or any("/global/" in group for group in groups)
    if public and blocks(call, "block_public_acls"):
        raise AwsError("AccessDenied", "Public ACLs are prevented by the BlockPublicAcls setting.", 403)


@instead("s3", "PutBucketAcl")
def put_acl(call: Call) -> None:
    """moto refuses a forwarded request that has no body, and puts a canned ACL's two permissions into one grant."""
    if "ACL" in call.params:
        bucket_of(call).set_acl(get_canned_acl(call.params["ACL"]))
    else:
        backend.parse(call, backend.forward(call))
    acl = bucket_of(call).acl
    acl.grants = [type(grant)(grant.grantees, [each]) for grant in acl.grants for each in grant.permissions]


@before("s3", "PutBucketOwnershipControls")
def refuse_to_strand_grants(call: Call) -> None:
    shared = any(grantee.id != OWNER for grant in bucket_of(call).acl.grants for grantee in grant.grantees)
    if shared and call.params["OwnershipControls"]["Rules"][0]["ObjectOwnership"] == "BucketOwnerEnforced":
        raise AwsError("InvalidBucketAclWithObjectOwnership", "Bucket cannot have ACLs set with BucketOwnerEnforced")


@before("s3", "PutBucketVersioning")
def check_versioning(call: Call) -> None:
    wanted = call.params["VersioningConfiguration"]
    mfa_delete = kept(call).get("mfa_delete")
    if wanted.get("Status") not in ("Enabled", "Suspended"):
        raise AwsError(*MALFORMED)
    if wanted["Status"] == "Suspended" and bucket_of(call).object_lock_enabled:
        raise AwsError("InvalidBucketState", "An Object Lock configuration is present on this bucket.", 409)
    if "Enabled" in (mfa_delete, wanted.get("MFADelete")) and "MFA" not in call.params:
        raise AwsError("AccessDenied", "Mfa Authentication must be used for this request", 403)
    kept(call)["mfa_delete"] = wanted.get("MFADelete", mfa_delete)


@after("s3", "GetBucketVersioning")
def show_mfa_delete(call: Call, result: dict) -> None:
    if mfa_delete := kept(call).get("mfa_delete"):
        result["MFADelete"] = mfa_delete


@before("s3", "PutBucketEncryption")
def check_encryption(call: Call) -> None:
    rules = call.params["ServerSideEncryptionConfiguration"]["Rules"]
    if len(rules) != 1:
        raise AwsError(*MALFORMED)
    cipher = rules[0].get("ApplyServerSideEncryptionByDefault", {})
    if "KMSMasterKeyID" in cipher and not cipher["SSEAlgorithm"].startswith("aws:kms"):
        raise AwsError(
            "InvalidArgument", "a KMSMasterKeyID is not applicable if the default sse algorithm is not aws:kms"
        )


@after("s3", "GetBucketEncryption")
def show_blocked_types(call: Call, result: dict) -> None:
    if blocked := bucket_of(call).encryption["Rule"].get("BlockedEncryptionTypes"):
        [rule] = result["ServerSideEncryptionConfiguration"]["Rules"]
        rule["BlockedEncryptionTypes"] = {"EncryptionType": [blocked["EncryptionType"]]}


@after("s3", "DeleteBucketEncryption")
def reset_encryption(call: Call, _: dict) -> None:
    bucket_of(call).encryption = DEFAULT_ENCRYPTION


@before("s3", "PutBucketLifecycleConfiguration")
def check_rules(call: Call) -> None:
    rules = call.params.get("LifecycleConfiguration", {}).get("Rules")
    if not rules:
        raise AwsError(*MALFORMED)
    for rule in rules:
        expiration = rule.get("Expiration", {"Days": 1})
        triggers = [len(transition.keys() & {"Date", "Days"}) for transition in rule.get("Transitions", [])]
        if (
            ("Prefix" in rule) == ("Filter" in rule)
            or len(rule.get("Filter", {})) > 1
            or {len(expiration), *triggers} != {1}
        ):
            raise AwsError(*MALFORMED)
        joined = rule.get("Filter", {}).get("And")
        if joined is not None and len(joined.keys() - {"Tags"}) + len(joined.get("Tags", [])) < 2:
            raise AwsError(*MALFORMED)
        if expiration.get("Days") == 0:
            raise AwsError("InvalidArgument", "'Days' for Expiration action must be a positive integer")
        if not rule.keys() - {"ID", "Status", "Prefix", "Filter"}:
            raise AwsError("InvalidRequest", "At least one action needs to be specified in a rule")


@after("s3", "PutBucketLifecycleConfiguration")
def keep_rules(call: Call, result: dict) -> None:
    size = call.params.get("TransitionDefaultMinimumObjectSize", "all_storage_classes_128K")
    kept(call)["lifecycle"] = (call.params["LifecycleConfiguration"]["Rules"], size)
    result["TransitionDefaultMinimumObjectSize"] = size


@after("s3", "GetBucketLifecycleConfiguration")
def complete_rules(call: Call, result: dict) -> None:
    """moto loses sizes, the number of versions to keep, and the header."""
    sent, result["TransitionDefaultMinimumObjectSize"] = kept(call)["lifecycle"]
    for rule, original in zip(result["Rules"], sent, strict=True):
        rule |= {name: original[name] for name in ("Filter", "NoncurrentVersionExpiration") if name in original}
