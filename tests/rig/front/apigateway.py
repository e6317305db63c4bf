"""REST APIs, after API Gateway's table of patch operations and its pages on importing OpenAPI."""

import json

import yaml

from rig.front import backend, lag
from rig.front.call import AwsError, Call
from rig.front.hooks import after, before, instead

lag.creates("apigateway", "CreateRestApi", "result.id", "NotFoundException")

REPLACED = {
    "/name": "name",
    "/description": "description",
    "/apiKeySource": "api_key_source",
    "/policy": "policy",
}
UNKNOWN_TO_MOTO = ("securityPolicy", "endpointAccessMode")


def bad(message: str) -> AwsError:
    return AwsError("BadRequestException", message)


def find(call: Call, result: dict | None = None):
    id_ = result["id"] if result else call.params.get("restApiId") or call.params["resourceArn"].rpartition("/")[2]
    if api := backend.state(call).apis.get(id_):
        return api
    raise AwsError("NotFoundException", f"Invalid API identifier specified {call.account}:{id_}", 404)


def check_settings(endpoint: dict, extras: dict) -> None:
    if endpoint.get("types") == ["PRIVATE"] and endpoint.get("ipAddressType") == "ipv4":
        raise bad("Only dualstack ipAddressType is supported for Private APIs.")
    if extras.get("securityPolicy", "").startswith("SecurityPolicy_") and not extras.get("endpointAccessMode"):
        raise bad("Endpoint access mode is required for the specified security policy")


@before("apigateway", "*")
def demand_plain_json(call: Call) -> None:
    """AWS would answer in HAL, which is not as the model says."""
    assert call.request.headers.get("accept") == "application/json"


@before("apigateway", "CreateRestApi")
def check_create(call: Call) -> None:
    if call.params.get("description") == "":
        raise bad("Description cannot be an empty string")
    if call.params.get("minimumCompressionSize", 0) < 0:
        raise bad("Invalid minimum compression size, must be between 0 and 10485760")
    check_settings(call.params.get("endpointConfiguration", {}), call.params)


@after("apigateway", "CreateRestApi")
def keep_the_rest(call: Call, result: dict) -> None:
    api = find(call, result)
    api.binaryMediaTypes = call.params.get("binaryMediaTypes", [])
    private = api.endpoint_configuration.get("types") == ["PRIVATE"]
    api.endpoint_configuration.setdefault("ipAddressType", "dualstack" if private else "ipv4")
    backend.extras(api).update({name: call.params[name] for name in UNKNOWN_TO_MOTO if name in call.params})


@after("apigateway", "GetRestApi")
def show_the_rest(call: Call, result: dict) -> None:
    result |= backend.extras(find(call))
    if "policy" in result:
        result["policy"] = json.dumps(result["policy"])[1:-1].replace("/", "\\/")


def patch_list(items: list[str], op: str, item: str) -> None:
    if op not in ("add", "remove") or (op == "remove" and item not in items):
        raise bad(f"Invalid patch operation {op} for {item}")
    items[:] = [other for other in items if other != item] + [item] * (op == "add")


def patch(api, op: str, path: str, value: str | None = None) -> None:
    endpoint = api.endpoint_configuration
    if path.startswith("/binaryMediaTypes/") and path.count("/") == 2:
        patch_list(api.binaryMediaTypes, op, path.rpartition("/")[2].replace("~1", "/").replace("~0", "~"))
    elif path == "/endpointConfiguration/vpcEndpointIds":
        patch_list(endpoint.setdefault("vpcEndpointIds", []), op, value)
    elif op != "replace":
        raise bad("Invalid patch operation specified. Must be one of: [replace]")
    elif path in REPLACED:
        setattr(api, REPLACED[path], value)
    elif path[1:] in UNKNOWN_TO_MOTO:
        backend.extras(api)[path[1:]] = value
    elif path == "/disableExecuteApiEndpoint":
        api.disableExecuteApiEndpoint = value == "true"
    elif path == "/minimumCompressionSize" and (not value or value.isdigit()):
        api.minimum_compression_size = int(value) if value else None
    elif path in ("/endpointConfiguration/types/0", f"/endpointConfiguration/types/{endpoint['types'][0]}"):
        endpoint["types"] = [value]
    elif path == "/endpointConfiguration/ipAddressType":
        endpoint["ipAddressType"] = value
    else:
        raise bad(f"Invalid patch path {path}")


@instead("apigateway", "UpdateRestApi")
def apply_patch(call: Call) -> dict:
    """moto knows few paths, takes "false" for true, and looks for a media type in the value."""
    api = find(call)
    for operation in call.params["patchOperations"]:
        patch(api, **operation)
    check_settings(api.endpoint_configuration, backend.extras(api))
    return {"id": api.id}


@after("apigateway", "PutRestApi")
def take_settings_from_the_document(call: Call, _: dict) -> None:
    api, document = find(call), yaml.safe_load(call.params["body"])
    api.name = document["info"]["title"]
    if call.params.get("mode") == "overwrite":
        api.description = document["info"].get("description")
        api.binaryMediaTypes = document.get("x-amazon-apigateway-binary-media-types", [])


@instead("apigateway", "TagResource", "UntagResource")
def tag(call: Call) -> None:
    """moto tags only stages."""
    api = find(call)
    kept = {key: value for key, value in api.tags.items() if key not in call.params.get("tagKeys", ())}
    api.tags = kept | call.params.get("tags", {})
