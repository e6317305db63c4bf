"""Access points, their policies and Storage Lens. moto takes the account from the host name, which here has none."""

import json

from rig.front import s3, s3control
from rig.front.call import AwsError, Call
from rig.front.hooks import around, before, instead

POINTS = ("AccessPoint", "AccessPointForObjectLambda")
LENS = "StorageLensConfiguration"


@before("s3control", "*AccessPoint*", "*StorageLens*")
def admit(call: Call) -> None:
    if call.params["AccountId"] != call.account:
        raise AwsError("AccessDenied", "Access Denied", 403)


def points(call: Call) -> dict:
    return call.front.memory["s3control"].setdefault((call.account, call.region, "Lambda" in call.action), {})


def point(call: Call, name: str | None = None) -> dict:
    if not (found := points(call).get(name or call.params["Name"])):
        raise AwsError("NoSuchAccessPoint", "The specified accesspoint does not exist", 404)
    return found


def add_point(call: Call, shown: dict, **rest: object) -> None:
    if call.params["Name"] in points(call):
        raise AwsError("AccessPointAlreadyOwnedByYou", "You already own the named accesspoint.", 409)
    points(call)[call.params["Name"]] = {"shown": {"Name": call.params["Name"]} | shown} | rest


@instead("s3control", "CreateAccessPoint")
def create(call: Call) -> dict:
    params, bucket = call.params, s3.find_bucket(call, call.params["Bucket"])
    if not bucket or bucket.account_id != params.get("BucketAccountId", call.account):
        raise AwsError("NoSuchBucket", "The specified bucket does not exist", 404)
    names = {
        "AccessPointArn": f"arn:aws:s3:{call.region}:{call.account}:accesspoint/{params['Name']}",
        "Alias": f"{params['Name']}-0123456789-s3alias",
    }
    blocks = params.get("PublicAccessBlockConfiguration", dict.fromkeys(s3control.BLOCKS, True))
    shown = names | {
        "Bucket": bucket.name,
        "BucketAccountId": bucket.account_id,
        "NetworkOrigin": "VPC" if "VpcConfiguration" in params else "Internet",
        "VpcConfiguration": params.get("VpcConfiguration"),
        "PublicAccessBlockConfiguration": dict.fromkeys(s3control.BLOCKS, False) | blocks,
        "Endpoints": {"ipv4": f"s3-accesspoint.{call.region}.amazonaws.com"},
    }
    add_point(call, shown, tags={tag["Key"]: tag["Value"] for tag in params.get("Tags", [])})
    return names


@instead("s3control", "CreateAccessPointForObjectLambda")
def create_for_lambda(call: Call) -> None:
    alias = {"Value": f"{call.params['Name']}-0123456789--ol-s3", "Status": "READY"}
    add_point(call, {"Alias": alias}, configuration=call.params["Configuration"])


@instead("s3control", *(f"Get{sort}" for sort in POINTS))
def get(call: Call) -> dict:
    return dict(point(call)["shown"])


@instead("s3control", *(f"Delete{sort}" for sort in POINTS))
def delete(call: Call) -> None:
    del points(call)[point(call)["shown"]["Name"]]


@instead("s3control", "ListAccessPoints", "ListAccessPointsForObjectLambda")
def list_points(call: Call) -> dict:
    member = "ObjectLambdaAccessPointList" if "Lambda" in call.action else "AccessPointList"
    return {member: [{"Name": name} for name in points(call)]}


@instead("s3control", "GetAccessPointConfigurationForObjectLambda")
def get_configuration(call: Call) -> dict:
    return {"Configuration": point(call)["configuration"]}


@instead("s3control", "PutAccessPointConfigurationForObjectLambda")
def put_configuration(call: Call) -> None:
    point(call)["configuration"] = call.params["Configuration"]


@instead("s3control", "PutAccessPointPolicy*", "DeleteAccessPointPolicy*")
def put_policy(call: Call) -> None:
    point(call)["policy"] = call.params.get("Policy")


@instead("s3control", "GetAccessPointPolicy*")
def get_policy(call: Call) -> dict:
    if not (policy := point(call).get("policy")):
        raise AwsError("NoSuchAccessPointPolicy", "The specified accesspoint policy does not exist", 404)
    public = any(each.get("Principal") in ("*", {"AWS": "*"}) for each in json.loads(policy)["Statement"])
    return {"PolicyStatus": {"IsPublic": public}} if "Status" in call.action else {"Policy": policy}


@around("s3control", "ListTagsForResource", "TagResource", "UntagResource")
def tag_point(call: Call, proceed) -> dict:
    if not (name := call.params["ResourceArn"].partition(":accesspoint/")[2]):
        return proceed()
    tags = point(call, name)["tags"]
    tags |= {tag["Key"]: tag["Value"] for tag in call.params.get("Tags", [])}
    for key in call.params.get("TagKeys", []):
        tags.pop(key, None)
    return {} if call.write else {"Tags": [{"Key": key, "Value": value} for key, value in tags.items()]}


@instead("s3control", "PutMultiRegionAccessPointPolicy")
def propose_policy(call: Call) -> dict:
    details = call.params["Details"]
    s3control.find_point(call, details["Name"])
    s3control.operations(call.front).policies.setdefault((call.account, details["Name"]), {})["Proposed"] = {
        "Policy": details["Policy"]
    }
    return s3control.start(call, "put-policy")


@instead("s3control", "GetMultiRegionAccessPointPolicy")
def get_global_policy(call: Call) -> dict:
    s3control.find_point(call, call.params["Name"])
    return {"Policy": dict(s3control.operations(call.front).policies.get((call.account, call.params["Name"]), {}))}


def dashboards(call: Call) -> dict:
    return call.front.memory["s3control"].setdefault((call.account, call.region, LENS), {})


def dashboard(call: Call) -> dict:
    if not (found := dashboards(call).get(call.params["ConfigId"])):
        raise AwsError("NoSuchConfiguration", "The specified configuration does not exist.", 404)
    return found


@instead("s3control", f"Put{LENS}")
def put_dashboard(call: Call) -> None:
    arn = f"arn:aws:s3:{call.region}:{call.account}:storage-lens/{call.params['ConfigId']}"
    kept = {LENS: call.params[LENS] | {"StorageLensArn": arn}, "Tags": call.params.get("Tags", [])}
    dashboards(call)[call.params["ConfigId"]] = kept


@instead("s3control", f"Get{LENS}", f"Get{LENS}Tagging")
def get_dashboard(call: Call) -> dict:
    member = "Tags" if call.action.endswith("Tagging") else LENS
    return {member: dashboard(call)[member]}


@instead("s3control", f"Put{LENS}Tagging", f"Delete{LENS}Tagging")
def tag_dashboard(call: Call) -> None:
    dashboard(call)["Tags"] = call.params.get("Tags", [])


@instead("s3control", f"Delete{LENS}")
def delete_dashboard(call: Call) -> None:
    del dashboards(call)[dashboard(call)[LENS]["Id"]]


@instead("s3control", f"List{LENS}s")
def list_dashboards(call: Call) -> dict:
    return {f"{LENS}List": [{"Id": name, "HomeRegion": call.region} for name in dashboards(call)]}
