"""A REST API's resources and methods, and what those use."""

import copy

from rig.front.apigateway.store import (
    Entry,
    bad,
    below,
    children,
    conflict,
    find,
    key_of,
    missing,
    remove,
    settles,
    tree,
)
from rig.front.call import Call
from rig.front.hooks import after, before, instead

DEFAULT_TEMPLATES = {"application/json": '{"message":$context.error.messageString}'}
DEFAULT_STATUS = {"DEFAULT_4XX": None, "DEFAULT_5XX": None, "UNAUTHORIZED": "401", "THROTTLED": "429"}


def _descendants(call: Call, key: tuple) -> list[tuple]:
    own = [other for other, item in children(call, key[:-1]).items() if item.get("parentId") == key[-1]]
    return [each for other in own for each in (other, *_descendants(call, other))]


@settles("Resource")
def settle_resource(entry: Entry) -> None:
    resource, parent = entry.item, find(entry.call, (*entry.key[:-1], entry.item["parentId"]))
    resource["path"] = f"{parent['path'].rstrip('/')}/{resource['pathPart']}"
    if any(other["path"] == resource["path"] for other in entry.siblings()):
        raise conflict(f"Another resource with the same parent already has this name: {resource['pathPart']}")
    for key in _descendants(entry.call, entry.key):
        inner = tree(entry.call)[key]
        inner["path"] = resource["path"] + inner["path"].removeprefix(entry.old["path"])


@after("apigateway", "DeleteResource")
def delete_descendants(call: Call, _: dict) -> None:
    for key in _descendants(call, key_of(call)):
        remove(call, key)


def _by_name(call: Call, key: tuple) -> dict:
    return {other[-1]: copy.deepcopy(item) for other, item in children(call, key).items()}


def _embed(call: Call, key: tuple, method: dict) -> dict:
    method["methodResponses"] = _by_name(call, (*key, "responses")) or None
    if integration := tree(call).get((*key, "integration")):
        responses = _by_name(call, (*key, "integration", "responses")) or None
        method["methodIntegration"] = integration | {"integrationResponses": responses}
    return method


@after("apigateway", "GetMethod")
def embed_in_method(call: Call, result: dict) -> None:
    _embed(call, key_of(call), result)


@after("apigateway", "GetResources", "GetResource")
def embed_methods(call: Call, result: dict) -> None:
    for resource in result.get("items", [result]):
        key = (*key_of(call)[:3], resource["id"], "methods")
        methods = _by_name(call, key).items()
        embedded = {verb: _embed(call, (*key, verb), each) if "embed" in call.params else {} for verb, each in methods}
        resource["resourceMethods"] = embedded or None


def _check_models(entry: Entry, member: str) -> None:
    for name in entry.item.get(member, {}).values():
        if name not in ("Empty", "Error") and not entry.near("models", name):
            raise bad(f"Invalid model identifier specified: {name}")


@settles("Method")
def settle_method(entry: Entry) -> None:
    method = entry.item
    method.setdefault("apiKeyRequired", False)
    by_authorizer = method["authorizationType"] in ("CUSTOM", "COGNITO_USER_POOLS")
    if by_authorizer and not entry.near("authorizers", method.get("authorizerId", "")):
        raise bad("Invalid authorizer ID specified")
    if method.get("requestValidatorId") and not entry.near("requestvalidators", method["requestValidatorId"]):
        raise bad("Invalid Request Validator identifier specified")
    _check_models(entry, "requestModels")


@settles("MethodResponse")
def settle_method_response(entry: Entry) -> None:
    _check_models(entry, "responseModels")


@settles("Integration")
def settle_integration(entry: Entry) -> None:
    item = entry.item
    if not entry.old:
        item["httpMethod"] = entry.call.params.get("integrationHttpMethod")
    usual = {"passthroughBehavior": "WHEN_NO_MATCH", "timeoutInMillis": 29000, "cacheKeyParameters": []}
    item |= usual | {"cacheNamespace": entry.key[3]} | item
    if item["type"] == "MOCK":
        item |= {"httpMethod": None, "uri": None}
    elif not item.get("httpMethod"):
        raise bad("Enumeration value for HttpMethod must be non-empty")
    elif not item.get("uri"):
        raise bad("Invalid HTTP endpoint specified for URI")


@settles("Authorizer")
def settle_authorizer(entry: Entry) -> None:
    item = entry.item
    pools = item["type"] == "COGNITO_USER_POOLS"
    if pools and not entry.old:
        item.pop("authorizerCredentials", None)
    if not item.get("providerARNs" if pools else "authorizerUri"):
        raise bad("ProviderARNs cannot be empty" if pools else "Authorizer URI cannot be empty")
    if any(other["name"] == item["name"] for other in entry.siblings()):
        raise bad("Authorizer name must be unique.")


@settles("RequestValidator")
def settle_validator(entry: Entry) -> None:
    entry.item |= {"validateRequestBody": False, "validateRequestParameters": False} | entry.item


@before("apigateway", "DeleteAuthorizer", "DeleteRequestValidator", "DeleteModel")
def refuse_used(call: Call) -> None:
    key = key_of(call)
    for item in below(call, (*key[:2], "resources")).values():
        models = (*item.get("requestModels", {}).values(), *item.get("responseModels", {}).values())
        if key[-1] in (item.get("authorizerId"), item.get("requestValidatorId"), *models):
            raise conflict(f"Cannot delete '{key[-1]}', is referenced in a method")


def _default_response(type_: str) -> dict:
    parts = {"responseParameters": {}, "responseTemplates": DEFAULT_TEMPLATES, "defaultResponse": True}
    return parts | {"responseType": type_, "statusCode": DEFAULT_STATUS.get(type_, "403")}


@settles("GatewayResponse")
def settle_gateway_response(entry: Entry) -> None:
    given = {name: value for name, value in entry.item.items() if value}
    entry.item = _default_response(entry.key[-1]) | given | {"defaultResponse": False}


@instead("apigateway", "GetGatewayResponse", "GetGatewayResponses")
def show_gateway_responses(call: Call) -> dict:
    key = key_of(call)
    find(call, key[:2])
    own = _by_name(call, key[:3])
    if call.action == "GetGatewayResponse":
        return own.get(key[-1]) or _default_response(key[-1])
    types = call.operation.output_shape.members["items"].member.members["responseType"].enum
    return {"items": [own.get(type_) or _default_response(type_) for type_ in types]}


@before("apigateway", "DeleteGatewayResponse")
def refuse_default(call: Call) -> None:
    if key_of(call) not in tree(call):
        raise missing("Gateway response type not defined on api")
