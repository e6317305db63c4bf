"""What distributions refer to, where MiniStack has it and departs from AWS."""

from dataclasses import replace

from rig.front.backend import ministack
from rig.front.call import AwsError, Call
from rig.front.cloudfront.distributions import DEPLOYMENT_SECONDS, is_deploying, now
from rig.front.hooks import after, around, before

SECURITY_HEADERS = (
    *("XSSProtection", "FrameOptions", "ReferrerPolicy", "ContentSecurityPolicy", "ContentTypeOptions"),
    "StrictTransportSecurity",
)
LISTS = {"CookiesConfig": "Cookies", "HeadersConfig": "Headers", "QueryStringsConfig": "QueryStrings"}


@before(
    "cloudfront", "CreateCachePolicy", "UpdateCachePolicy", "CreateOriginRequestPolicy", "UpdateOriginRequestPolicy"
)
def refuse_a_list_that_means_nothing(call: Call) -> None:
    config = call.params[call.operation.input_shape.serialization["payload"]]
    parts = config.get("ParametersInCacheKeyAndForwardedToOrigin", config)
    for name, listed in LISTS.items():
        behavior = parts[name][f"{listed[:-1]}Behavior"]
        if behavior in ("none", "all", "allViewer") and parts[name].get(listed, {}).get("Items"):
            raise AwsError("InvalidArgument", f"The parameter {listed} does not go with the behavior {behavior}.")


@after("cloudfront", "GetResponseHeadersPolicy")
def show_unset_headers(_: Call, result: dict) -> None:
    """A list that was never set is left out, and a security header is an empty element."""
    config = result["ResponseHeadersPolicy"]["ResponseHeadersPolicyConfig"]
    for name in ("CustomHeadersConfig", "RemoveHeadersConfig"):
        if not config.get(name, {}).get("Items"):
            config.pop(name, None)
    security = config.get("SecurityHeadersConfig")
    for name in SECURITY_HEADERS if security else ():
        security.setdefault(name, {})


@before("cloudfront", "CreatePublicKey")
def refuse_a_second_public_key(call: Call) -> None:
    given = call.params["PublicKeyConfig"]
    with ministack.scope(call):
        others = [key["Config"] for key in ministack.module("cloudfront")._public_keys.values()]
    if any(other[name] == given[name] for other in others for name in ("Name", "CallerReference")):
        raise AwsError("PublicKeyAlreadyExists", "The specified public key already exists.", 409)


@around("cloudfront", "CreateVpcOrigin", "UpdateVpcOrigin")
def deploy_vpc_origin(call: Call, proceed) -> dict:
    """MiniStack takes only a load balancer of its own, and those are moto's."""
    arn = call.params["VpcOriginEndpointConfig"]["Arn"]
    with ministack.scope(replace(call, region=arn.split(":")[3])):
        ministack.module("alb")._lbs.setdefault(arn, {})
    result = proceed()
    call.front.memory["cloudfront deployed"][result["VpcOrigin"]["Id"]] = now(call) + DEPLOYMENT_SECONDS
    return result


@after("cloudfront", "GetVpcOrigin")
def show_vpc_origin_deploying(call: Call, result: dict) -> None:
    if is_deploying(call):
        result["VpcOrigin"]["Status"] = "Deploying"


@around("cloudfront", "ListCachePolicies", "ListKeyGroups", "ListFunctions")
def page(call: Call, proceed) -> dict:
    start = int(call.params.pop("Marker", 0))
    [(name, listed)] = proceed().items()
    items, end = listed.get("Items", []), start + (call.front.page_size or 100)
    shown = {"Items": items[start:end] or None, "Quantity": len(items[start:end])}
    return {name: listed | shown | {"NextMarker": str(end) if items[end:] else None}}
