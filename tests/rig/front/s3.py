"""S3's buckets."""

import json
from urllib.parse import quote_plus

from moto.s3.exceptions import MissingBucket
from moto.s3.models import FakeDeleteMarker

from rig.front import backend, lag
from rig.front.call import AwsError, Call, leaves
from rig.front.hooks import after, before, instead

NEED_CHECKSUM = ("PutBucketTagging", "DeleteObjects")
DEFAULT_ENCRYPTION = {"Rule": {"ApplyServerSideEncryptionByDefault": {"SSEAlgorithm": "AES256"}}}

lag.creates("s3", "CreateBucket", "params.Bucket", "NoSuchBucket", status=404)


def find_bucket(call: Call, name: str):
    """moto's bucket of that name, in any region, or None."""
    try:
        return backend.state(call, "s3").get_bucket(name)
    except MissingBucket:
        return None


def demand_checksum(call: Call) -> None:
    if not any(name.lower().startswith(("content-md5", "x-amz-checksum-")) for name in call.request.headers):
        raise AwsError("InvalidRequest", "Missing required header for this request: Content-MD5")


before("s3", *NEED_CHECKSUM)(demand_checksum)


def admits(bucket, account: str) -> bool:
    """Whether the bucket's policy lets another account in. Its actions and conditions are not looked at."""
    statements = json.loads(bucket.policy or "{}").get("Statement", [])
    principals = leaves([item.get("Principal") for item in statements if item.get("Effect") == "Allow"])
    return bool({"*", f"arn:aws:iam::{account}:root"} & set(principals))


@before("s3", "*")
def check_place(call: Call) -> None:
    if "Bucket" not in call.params or call.action == "CreateBucket":
        return
    if not (bucket := find_bucket(call, call.params["Bucket"])):
        raise AwsError("NoSuchBucket", "The specified bucket does not exist", 404)
    if call.params.get("ExpectedBucketOwner", bucket.account_id) != bucket.account_id:
        raise AwsError("AccessDenied", "Access Denied", 403)
    if bucket.account_id != call.account:
        if not admits(bucket, call.account):
            raise AwsError("AccessDenied", "Access Denied", 403)
        if call.action.endswith("BucketPolicy"):
            raise AwsError("MethodNotAllowed", "The specified method is not allowed against this resource.", 405)
        call.account = bucket.account_id
    if bucket.region_name != call.region:
        raise AwsError("PermanentRedirect", "The bucket must be addressed using the specified endpoint.", 301)


@before("s3", "CreateBucket")
def check_location(call: Call) -> None:
    configuration = call.params.get("CreateBucketConfiguration")
    if call.params["Bucket"].endswith("--x-s3"):
        return
    if configuration == {}:
        raise AwsError("MalformedXML", "The XML did not validate against the published schema.")
    if (configuration or {}).get("LocationConstraint") != (None if call.region == "us-east-1" else call.region):
        raise AwsError("IllegalLocationConstraintException", f"The location constraint does not suit {call.region}.")


@after("s3", "CreateBucket")
def encrypt_from_birth(call: Call, _: dict) -> None:
    bucket = find_bucket(call, call.params["Bucket"])
    bucket.encryption = bucket.encryption or DEFAULT_ENCRYPTION
    if tags := call.params.get("CreateBucketConfiguration", {}).get("Tags"):
        backend.state(call).put_bucket_tagging(bucket.name, {tag["Key"]: tag["Value"] for tag in tags})


@instead("s3control", "ListTagsForResource")
def list_tags(call: Call) -> dict:
    tags = backend.state(call, "s3").get_bucket_tagging(
        call.params["ResourceArn"].rpartition(":")[2].removeprefix("bucket/")
    )
    return {"Tags": tags["Tags"]}


@instead("s3control", "TagResource", "UntagResource")
def change_tags(call: Call) -> None:
    name = call.params["ResourceArn"].rpartition(":")[2].removeprefix("bucket/")
    if not (bucket := find_bucket(call, name)) or bucket.region_name != call.region:
        raise AwsError("NoSuchResource", "The specified resource doesn't exist.", 404)
    if call.params["AccountId"] != bucket.account_id:
        raise AwsError("AccessDenied", "Access Denied", 403)
    tags = {tag["Key"]: tag["Value"] for tag in list_tags(call)["Tags"] + call.params.get("Tags", [])}
    kept = {key: value for key, value in tags.items() if key not in call.params.get("TagKeys", [])}
    backend.state(call, "s3").put_bucket_tagging(name, kept)


@instead("s3", "GetBucketAbac")
def get_abac(call: Call) -> dict:
    return {"AbacStatus": backend.extras(find_bucket(call, call.params["Bucket"])).get("abac", {"Status": "Disabled"})}


@instead("s3", "PutBucketAbac")
def put_abac(call: Call) -> None:
    backend.extras(find_bucket(call, call.params["Bucket"]))["abac"] = call.params["AbacStatus"]


@before("s3", "PutBucketTagging", "DeleteBucketTagging")
def refuse_under_abac(call: Call) -> None:
    if get_abac(call)["AbacStatus"]["Status"] == "Enabled":
        raise AwsError("BadRequest", f"{call.action} is not supported for a bucket that has ABAC enabled.")


@after("s3", "ListBuckets")
def keep_to_region(call: Call, result: dict) -> None:
    if region := call.params.get("BucketRegion"):
        result["Buckets"] = [
            item for item in result["Buckets"] if find_bucket(call, item["Name"]).region_name == region
        ]


@instead("s3", "ListObjectVersions")
def list_versions(call: Call) -> dict:
    """The first page. Unless asked to encode them, S3 writes keys as they are, even if XML cannot hold them."""
    most, encoding = (not call.own and call.front.page_size) or 1000, call.params.get("EncodingType")
    keys = find_bucket(call, call.params["Bucket"]).keys
    found = [(name, version) for name in sorted(keys) for version in reversed(keys.getlist(name))]
    result = {"EncodingType": encoding, "IsTruncated": len(found) > most, "Versions": [], "DeleteMarkers": []}
    for name, version in found[:most]:
        item = {"Key": quote_plus(name, "/") if encoding else name, "VersionId": version.version_id or "null"}
        result["DeleteMarkers" if isinstance(version, FakeDeleteMarker) else "Versions"].append(item)
    return result


@instead("s3", "PutBucketTagging")
def put_tags(call: Call) -> None:
    """moto reads an empty value as "None"."""
    tags = {tag["Key"]: tag["Value"] for tag in call.params["Tagging"]["TagSet"]}
    backend.state(call).put_bucket_tagging(call.params["Bucket"], tags)
