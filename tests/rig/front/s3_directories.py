"""Directory buckets, which moto keeps as it does any other."""

from rig.front import backend, routing
from rig.front.call import AwsError, Call
from rig.front.hooks import after, before, instead

SUFFIX = "--x-s3"


@before("s3", "*")
@before("s3control", "*Resource")
def check_endpoint(call: Call) -> None:
    name = call.params.get("Bucket", call.params.get("ResourceArn"))
    if name and name.endswith(SUFFIX) != routing.is_express(call.request):
        raise AwsError("SignatureDoesNotMatch", "Calls on directory buckets, and no others, sign as s3express.", 403)
    unknown = call.params.keys() & {"ExpectedBucketOwner", "ContentMD5"}
    if "Object" not in call.action and name and name.endswith(SUFFIX) and unknown:
        raise AwsError("NotImplemented", "A header you provided implies functionality that is not implemented.", 501)


@before("s3", "CreateBucket")
def check_zone(call: Call) -> None:
    if not call.params["Bucket"].endswith(SUFFIX):
        return
    wanted = call.params.get("CreateBucketConfiguration", {})
    zone, sort = wanted.get("Location", {}), wanted.get("Bucket", {})
    if not call.params["Bucket"].endswith(f"--{zone.get('Name')}{SUFFIX}"):
        raise AwsError("InvalidBucketName", "The specified bucket is not valid.")
    if sort != {"Type": "Directory", "DataRedundancy": f"Single{zone.get('Type')}"} or "LocationConstraint" in wanted:
        raise AwsError("InvalidRequest", "The bucket's type and redundancy do not suit its location.")
    if call.region != "us-east-1":
        wanted["LocationConstraint"] = call.region


@instead("s3", "ListDirectoryBuckets")
def list_directories(call: Call) -> dict:
    buckets = [each for each in backend.state(call).list_buckets() if each.region_name == call.region]
    return {"Buckets": [{"Name": each.name} for each in buckets if each.name.endswith(SUFFIX)]}


@after("s3", "ListBuckets")
def hide_directories(_: Call, result: dict) -> None:
    result["Buckets"] = [item for item in result["Buckets"] if not item["Name"].endswith(SUFFIX)]
