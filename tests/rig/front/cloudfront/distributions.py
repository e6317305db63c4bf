"""Distributions, after CloudFront's API reference. MiniStack keeps what it is sent, and checks little."""

import re
import uuid

from botocore.model import Shape

from rig.front import lag
from rig.front.backend import ministack
from rig.front.call import AwsError, Call
from rig.front.hooks import after, around, before, instead

lag.creates("cloudfront", "CreateDistributionWithTags", "result.Distribution.[Id, ARN]", "NoSuchDistribution")

DEPLOYMENT_SECONDS = 2
# What the model calls optional, and an update is refused without.
BEHAVIOR = "AllowedMethods Compress FieldLevelEncryptionId LambdaFunctionAssociations SmoothStreaming"
NEEDED_BY_UPDATE = {
    "DistributionConfig": "Aliases CacheBehaviors CustomErrorResponses DefaultRootObject HttpVersion Logging "
    "PriceClass Restrictions ViewerCertificate WebACLId",
    "DefaultCacheBehavior": BEHAVIOR,
    "CacheBehavior": BEHAVIOR,
    "ForwardedValues": "Headers QueryStringCacheKeys",
    "Origin": "CustomHeaders OriginPath",
    "CustomOriginConfig": "OriginKeepaliveTimeout OriginReadTimeout OriginSslProtocols",
    "CustomErrorResponse": "ErrorCachingMinTTL ResponseCode ResponsePagePath",
    "LoggingConfig": "Bucket Enabled IncludeCookies Prefix",
}
EXACTLY_ONE = {
    "Origin": ("S3OriginConfig", "CustomOriginConfig", "VpcOriginConfig"),
    "ViewerCertificate": ("CloudFrontDefaultCertificate", "ACMCertificateArn", "IAMCertificateId"),
    "DefaultCacheBehavior": ("CachePolicyId", "ForwardedValues"),
    "CacheBehavior": ("CachePolicyId", "ForwardedValues"),
}


def now(call: Call) -> float:
    return call.front.now().timestamp()


def is_deploying(call: Call) -> bool:
    return now(call) < call.front.memory["cloudfront deployed"].get(call.params["Id"], 0)


def check_structure(name: str, value: dict) -> None:
    count = len(value.get("Items", ()))
    if value.get("Quantity", count) != count:
        raise AwsError("InconsistentQuantities", f"The Quantity of {name} is not the number of its Items.")
    if name in EXACTLY_ONE and sum(bool(value.get(member)) for member in EXACTLY_ONE[name]) != 1:
        raise AwsError("InvalidArgument", f"{name} needs exactly one of {EXACTLY_ONE[name]}.")
    if name.endswith("CacheBehavior") and bool(value.get("CachePolicyId")) == ("MinTTL" in value):
        raise AwsError("InvalidArgument", "MinTTL is needed without a cache policy, and cannot be used with one.")
    if name.startswith("Trusted") and value["Enabled"] != bool(count):
        raise AwsError("InvalidArgument", f"{name} is enabled exactly if it has items.")
    if name == "GeoRestriction" and (value["RestrictionType"] == "none") == bool(count):
        raise AwsError("InvalidGeoRestrictionParameter", "Locations go with a whitelist or a blacklist.")


def check(shape: Shape, value, *, update: bool) -> None:
    if shape.type_name == "list":
        for item in value:
            check(shape.member, item, update=update)
    elif shape.type_name == "structure" and shape.name != "Tags":
        check_structure(shape.name, value)
        if missing := [name for name in NEEDED_BY_UPDATE.get(shape.name, "").split() if update and name not in value]:
            raise AwsError("IllegalUpdate", f"{shape.name} lacks {missing}")
        for name, inner in value.items():
            check(shape.members[name], inner, update=update)


@before("cloudfront", "CreateDistribution*", "UpdateDistribution")
def check_configuration(call: Call) -> None:
    payload = call.operation.input_shape.serialization["payload"]
    shape = call.operation.input_shape.members[payload]
    check(shape, call.params[payload], update=call.action == "UpdateDistribution")


@around("cloudfront", "CreateDistribution*")
def refuse_a_used_reference(call: Call, proceed) -> dict:
    """MiniStack answers with the earlier distribution."""
    result = proceed()
    if result["Distribution"]["Id"] in call.front.memory["cloudfront made"]:
        raise AwsError("DistributionAlreadyExists", "The caller reference is associated with another one.", 409)
    call.front.memory["cloudfront made"][result["Distribution"]["Id"]] = True
    return result


@after("cloudfront", "CreateDistribution*", "UpdateDistribution")
def start_deploying(call: Call, result: dict) -> None:
    call.front.memory["cloudfront deployed"][result["Distribution"]["Id"]] = now(call) + DEPLOYMENT_SECONDS


@after("cloudfront", "GetDistribution")
def show_deployment(call: Call, result: dict) -> None:
    if is_deploying(call):
        result["Distribution"]["Status"] = "InProgress"


@before("cloudfront", "DeleteDistribution")
def refuse_while_deploying(call: Call) -> None:
    if is_deploying(call):
        raise AwsError("DistributionNotDisabled", "The distribution has not been disabled.", 409)


@before("cloudfront", "CreateDistribution*", "UpdateDistribution")
def know_every_vpc_origin(call: Call) -> None:
    """A distribution's example names one that nothing has made."""
    with ministack.scope(call):
        for id_ in re.findall(r"<VpcOriginId>(.+?)<", call.request.body.decode()):
            ministack.module("cloudfront")._vpc_origins.setdefault(id_, {"Id": id_})


def policies(call: Call) -> dict:
    return call.front.memory["cloudfront deployment policies"]


def keep_policy(call: Call, id_: str) -> dict:
    config = call.params["ContinuousDeploymentPolicyConfig"]
    policy = {"Id": id_, "LastModifiedTime": call.front.now(), "ContinuousDeploymentPolicyConfig": config}
    policies(call)[id_] = {"ContinuousDeploymentPolicy": policy, "ETag": uuid.uuid4().hex}
    return policies(call)[id_]


@instead("cloudfront", "CreateContinuousDeploymentPolicy")
def create_policy(call: Call) -> dict:
    return keep_policy(call, str(uuid.uuid4()))


@instead("cloudfront", "GetContinuousDeploymentPolicy")
def get_policy(call: Call) -> dict:
    if call.params["Id"] not in policies(call):
        raise AwsError("NoSuchContinuousDeploymentPolicy", "There is no such policy.", 404)
    return policies(call)[call.params["Id"]]


@instead("cloudfront", "UpdateContinuousDeploymentPolicy")
def update_policy(call: Call) -> dict:
    if call.params.get("IfMatch") != get_policy(call)["ETag"]:
        raise AwsError("PreconditionFailed", "The policy has another ETag.", 412)
    return keep_policy(call, call.params["Id"])
