"""HTTP and WebSocket APIs, after API Gateway's reference for version 2.

Each emulator lacks about a third of the calls, so the resources are kept here, under their paths in the API. An update
merges as AWS's does: what it leaves out stays, and empty text removes a value.
"""

import copy
import re
import secrets

import yaml

from rig.front import lag
from rig.front.backend.fake import constraints
from rig.front.call import AwsError, Call
from rig.front.hooks import instead

NOUNS = ["Api", "ApiMapping", "Authorizer", "Deployment", "DomainName", "Integration", "IntegrationResponse", "Model"]
NOUNS += ["Route", "RouteResponse", "Stage", "VpcLink"]
NAMED = {"Stage": "StageName", "DomainName": "DomainName"}
UNIQUE = NAMED | {"ApiMapping": "ApiMappingKey", "Authorizer": "Name", "Model": "Name"}
UNIQUE |= {noun: f"{noun}Key" for noun in ("Route", "RouteResponse", "IntegrationResponse")}
MERGED = {"StageVariables", "RequestParameters", "ResponseParameters", "RouteSettings", "DefaultRouteSettings"}
MERGED |= {"MutualTlsAuthentication"}
DEFAULTS = {
    "Api": {
        "ApiKeySelectionExpression": "$request.header.x-api-key",
        "RouteSelectionExpression": "$request.method $request.path",
        "DisableExecuteApiEndpoint": False,
        "IpAddressType": "ipv4",
    },
    "ApiMapping": {"ApiMappingKey": ""},
    "Deployment": {"DeploymentStatus": "DEPLOYED", "AutoDeployed": False},
    "DomainName": {"ApiMappingSelectionExpression": "$request.basepath", "RoutingMode": "API_MAPPING_ONLY"},
    "Integration": {"ConnectionType": "INTERNET", "PayloadFormatVersion": "1.0", "TimeoutInMillis": 30000},
    "Route": {"ApiKeyRequired": False, "AuthorizationType": "NONE"},
    "Stage": {"AutoDeploy": False, "DefaultRouteSettings": {"DetailedMetricsEnabled": False}},
    "VpcLink": {"VpcLinkStatus": "AVAILABLE", "VpcLinkVersion": "V2", "SecurityGroupIds": []},
}
Path = tuple[str, ...]

lag.creates("apigatewayv2", "CreateApi", "result.ApiId", "NotFoundException", status=404)


def bad(message: str) -> AwsError:
    return AwsError("BadRequestException", message)


def resources(call: Call) -> dict[Path, dict]:
    return call.front.memory["apigatewayv2"].setdefault((call.account, call.region), {})


def path_of(call: Call) -> Path:
    parts = call.operation.http["requestUri"].split("/")[2:]
    return tuple(call.params[part[1].upper() + part[2:-1]] if part[0] == "{" else part for part in parts)


def find(call: Call, path: Path) -> dict:
    if path and path not in resources(call):
        raise AwsError("NotFoundException", f"Invalid identifier specified {path[-1]}", 404)
    return resources(call).get(path, {})


def listed(call: Call, path: Path) -> list[dict]:
    find(call, path[:-1])
    return [each for place, each in resources(call).items() if place[:-1] == path]


def view(shape, values: dict) -> dict:
    return copy.deepcopy({name: value for name, value in values.items() if name in shape.members})


def merge(old: dict, new: dict, deep: bool = False) -> dict:
    merged = dict(old)
    for name, value in new.items():
        if isinstance(value, dict) and (deep or name in MERGED) and (value or not deep):
            value = merge(old.get(name, {}), value, deep=True)
        merged[name] = value
    return {name: value for name, value in merged.items() if value not in ("", {})}


def finish_api(call: Call, path: Path, api: dict) -> None:
    scheme = "https" if api["ProtocolType"] == "HTTP" else "wss"
    api["ApiEndpoint"] = f"{scheme}://{path[1]}.execute-api.{call.region}.amazonaws.com"
    if (scheme == "https") != (api["RouteSelectionExpression"] == DEFAULTS["Api"]["RouteSelectionExpression"]):
        raise bad("Invalid routeSelectionExpression for the protocol")
    if "CorsConfiguration" in api:
        cors = {name: value for name, value in api["CorsConfiguration"].items() if value != []}
        lowered = {name: [h.lower() for h in cors[name]] for name in ("AllowHeaders", "ExposeHeaders") if name in cors}
        api["CorsConfiguration"] = cors | lowered
    if call.action == "CreateApi" and "Target" in api:
        route = {"RouteId": "quick01", "RouteKey": api.get("RouteKey", "$default"), "ApiGatewayManaged": True}
        resources(call)[*path, "routes", "quick01"] = route


def finish_stage(call: Call, path: Path, stage: dict) -> None:
    given = [call.params.get("DefaultRouteSettings", {}), *call.params.get("RouteSettings", {}).values()]
    logs = any(each.keys() & {"LoggingLevel", "DataTraceEnabled"} for each in given)
    if logs and find(call, path[:2])["ProtocolType"] == "HTTP":
        raise bad("Execution logs are not supported on protocolType HTTP")
    routes = {route["RouteKey"] for route in listed(call, (*path[:2], "routes"))}
    if unknown := call.params.get("RouteSettings", {}).keys() - routes:
        raise AwsError("NotFoundException", f"Unable to find Route by key {min(unknown)}", 404)
    if stage["AutoDeploy"] and "DeploymentId" in call.params:
        raise bad("Deployment ID cannot be set on this stage because AutoDeploy is enabled")
    if "DeploymentId" in call.params:
        find(call, (*path[:2], "deployments", call.params["DeploymentId"]))
    if log := stage.get("AccessLogSettings"):
        log["DestinationArn"] = log["DestinationArn"].removesuffix(":*")


def finish_integration(call: Call, path: Path, integration: dict) -> None:
    if "IntegrationType" not in call.params:
        raise bad("Invalid integration type specified")
    if "IntegrationSubtype" in integration:  # each call has all the action's parameters, and none is empty
        given = call.params.get("RequestParameters")
        if not given or not all(given.values()):
            raise bad(f"Operation: {integration['IntegrationSubtype']} lacks a parameter")
        integration["RequestParameters"] = dict(given)
    if integration["IntegrationType"].startswith("AWS") and "IntegrationSubtype" not in integration:
        integration.setdefault("IntegrationMethod", "POST")
    if find(call, path[:2])["ProtocolType"] == "WEBSOCKET":
        integration.setdefault("PassthroughBehavior", "WHEN_NO_MATCH")


def finish_route(call: Call, *_: object) -> None:
    if call.params.get("AuthorizerId") and "AuthorizationType" not in call.params:
        raise bad("Unable to update route. Authorizer type is invalid or null.")


def finish_deployment(call: Call, path: Path, _: dict) -> None:
    if not listed(call, (*path[:2], "routes")):
        raise bad("At least one valid route is required in order to deploy your API")


def finish_domain(call: Call, _: Path, domain: dict) -> None:
    host = f"d-0123456789.execute-api.{call.region}.amazonaws.com"
    own = {"ApiGatewayDomainName": host, "HostedZoneId": "Z1UJRXOUMOOFQ8", "DomainNameStatus": "AVAILABLE"}
    domain["DomainNameConfigurations"] = [{"IpAddressType": "ipv4"} | domain["DomainNameConfigurations"][0] | own]
    if "TruststoreUri" not in domain.get("MutualTlsAuthentication", {}):
        domain.pop("MutualTlsAuthentication", None)


def finish_mapping(call: Call, _: Path, mapping: dict) -> None:
    if ("apis", mapping["ApiId"], "stages", mapping["Stage"]) not in resources(call):
        raise bad("Invalid stage identifier specified")


FINISHERS = {"Api": finish_api, "Stage": finish_stage, "Integration": finish_integration, "Route": finish_route}
FINISHERS |= {"Deployment": finish_deployment, "DomainName": finish_domain, "ApiMapping": finish_mapping}


def store(call: Call, noun: str, path: Path, values: dict) -> dict:
    values = copy.deepcopy(DEFAULTS.get(noun, {})) | values
    others = [each for each in listed(call, path[:-1]) if call.action[0] == "C" or each is not resources(call)[path]]
    if noun in UNIQUE and any(each[UNIQUE[noun]] == values[UNIQUE[noun]] for each in others):
        raise AwsError("ConflictException", f"A {noun} with this {UNIQUE[noun]} already exists", 409)
    if noun in FINISHERS:
        FINISHERS[noun](call, path, values)
    resources(call)[path] = values
    return view(call.operation.output_shape, values)


@instead("apigatewayv2", *(f"Create{noun}" for noun in NOUNS))
def create(call: Call) -> dict:
    constraints.check(call)
    noun = call.action.removeprefix("Create")
    id_ = call.params[NAMED[noun]] if noun in NAMED else secrets.token_hex(5 if noun == "Api" else 3)
    own = {f"{noun}Id": id_, "CreatedDate": call.front.now()}
    return store(call, noun, (*path_of(call), id_), merge(own, call.params))


@instead("apigatewayv2", *(f"Update{noun}" for noun in NOUNS))
def update(call: Call) -> dict:
    path = path_of(call)
    return store(call, call.action.removeprefix("Update"), path, merge(find(call, path), call.params))


@instead("apigatewayv2", *(f"Get{noun}" for noun in NOUNS))
def get(call: Call) -> dict:
    return view(call.operation.output_shape, find(call, path_of(call)))


@instead("apigatewayv2", *(f"Get{noun}s" for noun in NOUNS))
def get_page(call: Call) -> dict:
    items, start = listed(call, path_of(call)), int(call.params.get("NextToken", 0))
    end = start + min(int(call.params.get("MaxResults", 25)), call.front.page_size or 500)
    shape = call.operation.output_shape.members["Items"].member
    return {"Items": [view(shape, each) for each in items[start:end]], "NextToken": str(end) if items[end:] else None}


@instead("apigatewayv2", *(f"Delete{noun}" for noun in NOUNS))
def delete(call: Call) -> None:
    find(call, path := path_of(call))
    users = [each for place, each in resources(call).items() if place[:2] == path[:2] and place != path]
    if call.action == "DeleteDeployment" and any(each.get("DeploymentId") == path[-1] for each in users):
        raise bad("Active stages pointing to this deployment must be moved or deleted")
    if len(path) > 2 and any(each.get("Target") == "/".join(path[2:]) for each in users):
        raise AwsError("ConflictException", "Cannot delete Integration because it is referenced by a route", 409)
    for place in [place for place in resources(call) if place[: len(path)] == path]:
        del resources(call)[place]


@instead("apigatewayv2", "DeleteCorsConfiguration", "DeleteAccessLogSettings")
def delete_setting(call: Call) -> None:
    find(call, path_of(call)[:-1]).pop(call.action.removeprefix("Delete"), None)


@instead("apigatewayv2", "DeleteRouteSettings", "DeleteRouteRequestParameter")
def delete_entry(call: Call) -> None:
    path = path_of(call)
    member = "RouteSettings" if call.action == "DeleteRouteSettings" else "RequestParameters"
    if find(call, path[:-2]).get(member, {}).pop(path[-1], None) is None:
        raise AwsError("NotFoundException", f"There is no {path[-1]}", 404)


@instead("apigatewayv2", "ReimportApi")
def reimport(call: Call) -> dict:
    api, info = find(call, path_of(call)), yaml.safe_load(call.params["Body"])["info"]
    api |= {"Name": info["title"], "Version": str(info["version"])}
    return view(call.operation.output_shape, api)


@instead("apigatewayv2", "GetTags", "TagResource", "UntagResource")
def tag(call: Call) -> dict:
    found = find(call, tuple(re.sub(".*::/", "", call.params["ResourceArn"]).split("/")))
    tags = found.get("Tags", {}) | call.params.get("Tags", {})
    found["Tags"] = {key: value for key, value in tags.items() if key not in call.params.get("TagKeys", [])}
    return {} if call.write else {"Tags": found["Tags"]}
