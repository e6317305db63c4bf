"""REST APIs, their OpenAPI documents and policies, and their deployments, stages and documentation."""

import json

import yaml

from rig.front import lag
from rig.front.apigateway.store import (
    Entry,
    bad,
    below,
    children,
    conflict,
    find,
    key_of,
    missing,
    new_id,
    remove,
    settles,
    tree,
)
from rig.front.call import Call
from rig.front.hooks import after, before, instead

lag.creates("apigateway", "CreateRestApi", "result.id", "NotFoundException")

# The members of a location that AWS fills in, by its type.
LOCATED = {"RESOURCE": 1, "METHOD": 2, "PATH_PARAMETER": 2, "QUERY_PARAMETER": 2, "REQUEST_HEADER": 2} | {
    "REQUEST_BODY": 2,
    "RESPONSE": 3,
    "RESPONSE_HEADER": 3,
    "RESPONSE_BODY": 3,
}
ANYWHERE = [("path", "/"), ("method", "*"), ("statusCode", "*")]


@settles("RestApi", "DomainName")
def settle_endpoint(entry: Entry) -> None:
    endpoint = entry.item.setdefault("endpointConfiguration", {})
    private = endpoint.setdefault("types", ["EDGE"]) == ["PRIVATE"]
    if endpoint.setdefault("ipAddressType", "dualstack" if private else "ipv4") == "ipv4" and private:
        raise bad("Only dualstack ipAddressType is supported for Private APIs.")
    if entry.item.get("securityPolicy", "").startswith("SecurityPolicy_") and not entry.item.get("endpointAccessMode"):
        raise bad("Endpoint access mode is required for the specified security policy")


@settles("RestApi")
def settle_api(entry: Entry) -> None:
    call, api = entry.call, entry.item
    if api.get("description") == "":
        raise bad("Description cannot be an empty string")
    if api.get("minimumCompressionSize", 0) < 0:
        raise bad("Invalid minimum compression size, must be between 0 and 10485760")
    if "policy" in api:
        own = f'"arn:aws:execute-api:{call.region}:{call.account}:{api["id"]}/'
        api["policy"] = api["policy"].replace('"execute-api:/', own)
    if not entry.old:
        api |= {"apiKeySource": "HEADER", "disableExecuteApiEndpoint": False, "rootResourceId": new_id(10)} | api
        tree(call)[*entry.key, "resources", api["rootResourceId"]] = {"id": api["rootResourceId"], "path": "/"}


@after("apigateway", "GetRestApi", "GetRestApis", "UpdateRestApi", "CreateRestApi", "GetDomainName")
def escape_policy(_: Call, result: dict) -> None:
    for item in result.get("items", [result]):
        if "policy" in item:
            item["policy"] = json.dumps(item["policy"])[1:-1].replace("/", "\\/")


def _resource_at(call: Call, path: str) -> tuple:
    collection = (*key_of(call), "resources")
    if found := [key for key, item in children(call, collection).items() if item["path"] == path]:
        return found[0]
    outer, _, part = path.rpartition("/")
    item = {"id": new_id(), "parentId": _resource_at(call, outer or "/")[-1], "pathPart": part, "path": path}
    tree(call)[*collection, item["id"]] = item
    return (*collection, item["id"])


@instead("apigateway", "PutRestApi")
def take_document(call: Call) -> dict:
    api = find(call, key_of(call))
    try:
        document = yaml.safe_load(call.params["body"])
        api["name"] = document["info"]["title"]
    except (yaml.YAMLError, TypeError, KeyError):
        raise bad("Invalid OpenAPI input.") from None
    if call.params.get("mode") == "overwrite":
        api["description"] = document["info"].get("description")
        api["binaryMediaTypes"] = document.get("x-amazon-apigateway-binary-media-types", [])
        api.pop("policy", None)
        root = tree(call)[key := _resource_at(call, "/")]
        remove(call, key[:-1])
        tree(call)[key] = root
    if "x-amazon-apigateway-policy" in document:
        api["policy"] = json.dumps(document["x-amazon-apigateway-policy"])
    for path, methods in document.get("paths", {}).items():
        resource = _resource_at(call, path)
        for verb, method in methods.items():
            key = (*resource, "methods", verb.removeprefix("x-amazon-apigateway-").removesuffix("-method").upper())
            tree(call)[key] = {"httpMethod": key[-1], "authorizationType": "NONE", "apiKeyRequired": False}
            if integration := method.get("x-amazon-apigateway-integration"):
                tree(call)[*key, "integration"] = {"type": integration["type"].upper(), "timeoutInMillis": 29000}
    return {"id": api["id"]}


@before("apigateway", "CreateDeployment")
def check_methods(call: Call) -> None:
    find(call, key_of(call)[:2])
    methods = [key for key in below(call, key_of(call)[:2]) if key[-2] == "methods"]
    if not methods:
        raise bad("The REST API doesn't contain any methods")
    if any((*key, "integration") not in tree(call) for key in methods):
        raise bad("No integration defined for method")


@before("apigateway", "DeleteDeployment")
def refuse_served(call: Call) -> None:
    for stage in children(call, (*key_of(call)[:2], "stages")).values():
        if call.params["deploymentId"] in (stage["deploymentId"], stage.get("canarySettings", {}).get("deploymentId")):
            raise bad("Active stages pointing to this deployment must be moved or deleted")


@settles("Stage")
def settle_stage(entry: Entry) -> None:
    stage = entry.item
    stage |= {"cacheClusterEnabled": False, "tracingEnabled": False, "methodSettings": {}} | stage
    stage["cacheClusterStatus"] = "AVAILABLE" if stage["cacheClusterEnabled"] else "NOT_AVAILABLE"
    if stage["cacheClusterEnabled"]:
        stage.setdefault("cacheClusterSize", "0.5")
    if canary := stage.get("canarySettings"):
        canary |= {"percentTraffic": 0.0, "useStageCache": False, "deploymentId": stage["deploymentId"]} | canary
    if not all(entry.near("deployments", each["deploymentId"]) for each in (stage, canary) if each):
        raise bad("Deployment id does not exist")
    if "documentationVersion" in stage and not entry.near("documentation", "versions", stage["documentationVersion"]):
        raise missing("Invalid Documentation version specified")
    logs = "accessLogSettings" in stage or any(
        each["loggingLevel"] in ("ERROR", "INFO") for each in stage["methodSettings"].values()
    )
    if logs and not find(entry.call, ("account",)).get("cloudwatchRoleArn"):
        raise bad("CloudWatch Logs role ARN must be set in account settings to enable logging")


@settles("DocumentationPart")
def settle_part(entry: Entry) -> None:
    part = entry.item
    part["location"] = dict(ANYWHERE[: LOCATED.get(part["location"]["type"], 0)]) | part["location"]
    if any(other["location"] == part["location"] for other in entry.siblings()):
        raise conflict("Documentation part already exists for the specified location")
