"""A bucket's objects: the conditions, checksums and limits that moto does not check, and the headers that it loses."""

import base64
import hashlib
import zlib
from urllib.parse import parse_qsl

from moto.s3.models import FakeKey

from rig.front import backend
from rig.front.call import AwsError, Call
from rig.front.hooks import after, before, instead
from rig.front.s3_settings import bucket_of

MOST_TAGS = 10
SUMS = {
    "ContentMD5": lambda body: hashlib.md5(body).digest(),
    "ChecksumSHA1": lambda body: hashlib.sha1(body).digest(),
    "ChecksumSHA256": lambda body: hashlib.sha256(body).digest(),
    "ChecksumCRC32": lambda body: zlib.crc32(body).to_bytes(4),
}
NEVER_COPIED = ("WebsiteRedirectLocation", "ServerSideEncryption", "SSEKMSKeyId", "BucketKeyEnabled")
LOCK = ("ObjectLockMode", "ObjectLockRetainUntilDate", "ObjectLockLegalHoldStatus")


def current(call: Call) -> FakeKey | None:
    key = bucket_of(call).keys.get(call.params["Key"])
    return key if isinstance(key, FakeKey) else None


def shown(call: Call) -> dict:
    return backend.extras(current(call))


@before("s3", "PutObject", "CopyObject", "DeleteObject")
def check_conditions(call: Call) -> None:
    key, match = current(call), call.params.get("IfMatch")
    if match and not key:
        raise AwsError("NoSuchKey", "The specified key does not exist.", 404)
    if key and ("IfNoneMatch" in call.params or match not in (None, key.etag)):
        raise AwsError("PreconditionFailed", "At least one of the pre-conditions you specified did not hold", 412)


@before("s3", "PutObject", "CopyObject", "PutObjectTagging")
def check_object(call: Call) -> None:
    params, tags = call.params, call.params.get("Tagging", "")
    if len(parse_qsl(tags, keep_blank_values=True) if isinstance(tags, str) else tags["TagSet"]) > MOST_TAGS:
        raise AwsError("BadRequest", "Object tags cannot be greater than 10")
    if "SSEKMSKeyId" in params and not params.get("ServerSideEncryption", "").startswith("aws:kms"):
        raise AwsError("InvalidArgument", "A KMS key requires x-amz-server-side-encryption: aws:kms")
    for name in SUMS.keys() & params.keys() if call.action == "PutObject" else ():
        if base64.b64decode(params[name]) != SUMS[name](params.get("Body", b"")):
            raise AwsError("BadDigest", f"The {name} you specified did not match what we received.")


@after("s3", "PutObject", "CopyObject")
def keep_headers(call: Call, _: dict) -> None:
    shown(call).clear()
    shown(call).update({name: call.params.get(name) for name in (*NEVER_COPIED, *LOCK)})


@after("s3", "HeadObject")
def show_headers(call: Call, result: dict) -> None:
    if "VersionId" not in call.params:
        result.update(shown(call))
    if not bucket_of(call).versioning_status:
        result.pop("VersionId", None)


@before("s3", "GetObjectTagging")
def refuse_without_object(call: Call) -> None:
    if "VersionId" in call.params or current(call):
        return
    if call.params["Key"] in bucket_of(call).keys:
        raise AwsError("MethodNotAllowed", "The specified method is not allowed against this resource.", 405)
    raise AwsError("NoSuchKey", "The specified key does not exist.", 404)


@instead("s3", "PutObjectTagging")
def put_tags(call: Call) -> None:
    """moto reads an empty value as "None"."""
    tags = {tag["Key"]: tag["Value"] for tag in call.params["Tagging"]["TagSet"]}
    backend.state(call).put_object_tagging(current(call), tags)


@instead("s3", "PutObjectAcl")
def put_acl(call: Call) -> None:
    if bucket_of(call).ownership_rule == "BucketOwnerEnforced":
        raise AwsError("AccessControlListNotSupported", "The bucket does not allow ACLs")


@instead("s3", "PutObjectLegalHold")
def put_hold(call: Call) -> None:
    shown(call)["ObjectLockLegalHoldStatus"] = current(call).lock_legal_status = call.params["LegalHold"]["Status"]


@instead("s3", "PutObjectRetention")
def put_retention(call: Call) -> None:
    mode, until = (call.params["Retention"].get(name) for name in ("Mode", "RetainUntilDate"))
    old = shown(call).get("ObjectLockRetainUntilDate")
    bypassed = call.params.get("BypassGovernanceRetention") and shown(call).get("ObjectLockMode") == "GOVERNANCE"
    if old and (not until or until < old) and not bypassed:
        raise AwsError("AccessDenied", "Access Denied because object protected by object lock.", 403)
    shown(call).update(ObjectLockMode=mode, ObjectLockRetainUntilDate=until)
    current(call).lock_mode, current(call).lock_until = mode, until and f"{until:%Y-%m-%dT%H:%M:%SZ}"
