"""Which operations each resource takes at which paths, and what they do. Every value arrives as text."""

import re
from fnmatch import fnmatchcase

from botocore.model import Shape

from rig.front.call import AwsError

ENDPOINT = "securityPolicy endpointAccessMode policy endpointConfiguration/ipAddressType"
REPLACED = {
    "Account": "cloudwatchRoleArn",
    "ApiKey": "name description enabled customerId",
    "Authorizer": """name type authType authorizerUri authorizerCredentials identitySource identityValidationExpression
        authorizerResultTtlInSeconds""",
    "BasePathMapping": "restapiId stage",
    "ClientCertificate": "description",
    "Deployment": "description",
    "DocumentationPart": "properties",
    "DocumentationVersion": "description",
    "DomainName": f"""{ENDPOINT} certificateArn certificateName regionalCertificateArn regionalCertificateName
        routingMode ownershipVerificationCertificateArn mutualTlsAuthentication/truststore*""",
    "Integration": """httpMethod uri connectionType connectionId integrationTarget passthroughBehavior
        contentHandling timeoutInMillis responseTransferMode cacheNamespace tlsConfig/insecureSkipVerification""",
    "Method": "authorizationType authorizerId apiKeyRequired operationName requestValidatorId",
    "Model": "description schema",
    "RequestValidator": "name validateRequestBody validateRequestParameters",
    "Resource": "parentId pathPart",
    "RestApi": f"""{ENDPOINT} endpointConfiguration/types/* name description apiKeySource disableExecuteApiEndpoint
        minimumCompressionSize""",
    "Stage": """deploymentId description cacheClusterEnabled cacheClusterSize clientCertificateId documentationVersion
        tracingEnabled variables/* accessLogSettings/* canarySettings/*""",
    "UsagePlan": "name description productCode throttle/* quota/*",
    "VpcLink": "name description",
}
REMOVED = {
    "Stage": "variables/* accessLogSettings canarySettings canarySettings/stageVariableOverrides/*",
    "UsagePlan": "productCode throttle quota",
}
# Lists and maps. Items are added and removed, and a map's are replaced once they are there.
COLLECTIONS = {
    "Authorizer": "providerARNs",
    "Integration": "requestParameters/* requestTemplates/* cacheKeyParameters/*",
    "Method": "authorizationScopes requestParameters/* requestModels/*",
    "MethodResponse": "responseParameters/* responseModels/*",
    "RestApi": "binaryMediaTypes/* endpointConfiguration/vpcEndpointIds",
    "UsagePlan": "productCode throttle/* quota/*",
}
NEVER_EMPTY = ("requestValidatorId", "operationName", "destinationArn", "format")
METHOD_SETTINGS = {
    "metrics/enabled": ("metricsEnabled", False),
    "logging/loglevel": ("loggingLevel", None),
    "logging/dataTrace": ("dataTraceEnabled", False),
    "throttling/burstLimit": ("throttlingBurstLimit", 5000),
    "throttling/rateLimit": ("throttlingRateLimit", 10000.0),
    "caching/enabled": ("cachingEnabled", False),
    "caching/ttlInSeconds": ("cacheTtlInSeconds", 300),
    "caching/dataEncrypted": ("cacheDataEncrypted", False),
    "caching/requireAuthorizationForCacheControl": ("requireAuthorizationForCacheControl", True),
    "caching/unauthorizedCacheControlHeaderStrategy": (
        "unauthorizedCacheControlHeaderStrategy",
        "SUCCEED_WITH_RESPONSE_HEADER",
    ),
}


def _bad(message: str) -> AwsError:
    return AwsError("BadRequestException", message)


def _typed(shape: Shape, text: str):
    try:
        value = {"boolean": lambda word: word == "true", "integer": int, "double": float}.get(shape.type_name, str)(
            text
        )
    except ValueError:
        raise _bad(f"Invalid value {text}") from None
    if getattr(shape, "enum", None) and value not in shape.enum:
        raise _bad(f"Invalid value {text}")
    return value


def _patch_list(items: list, op: str, item) -> None:
    if op == "remove" and item not in items:
        raise _bad(f"Invalid patch operation {op} for {item}")
    items[:] = [other for other in items if other != item] + [item] * (op == "add")


def _patch_method_setting(shape: Shape, stage: dict, op: str, path: str, value: str | None) -> None:
    settings = stage["methodSettings"]
    if op == "remove":
        if not settings.pop(path, None):
            raise _bad(f"Cannot remove method setting {path} because there is no method setting for this method")
        return
    method, *setting = path.rsplit("/", 2)
    if op != "replace" or "/".join(setting) not in METHOD_SETTINGS:
        raise _bad(f"Invalid method setting path: /{path}")
    name = METHOD_SETTINGS["/".join(setting)][0]
    own = settings.setdefault(method, dict(METHOD_SETTINGS.values()))
    own[name] = _typed(shape.members["methodSettings"].value.members[name], value)


def _patch_plans_stage(plan: dict, op: str, path: str, value: str | None) -> None:
    stages = {f"{stage['apiId']}:{stage['stage']}": stage for stage in plan["apiStages"]}
    limit = re.fullmatch(r"apiStages/([^/]+)/throttle/(.+)/(rateLimit|burstLimit)", path)
    if limit and op == "replace" and limit[1] in stages:
        throttle = stages[limit[1]].setdefault("throttle", {}).setdefault(limit[2], {"burstLimit": 0, "rateLimit": 0.0})
        throttle[limit[3]] = float(value) if limit[3] == "rateLimit" else int(value)
    elif path == "apiStages" and op == "add" and value:
        plan["apiStages"].append(dict(zip(("apiId", "stage"), value.split(":"), strict=True)))
    elif path == "apiStages" and op == "remove" and value in stages:
        plan["apiStages"].remove(stages[value])
    else:
        raise _bad("Invalid API Stage specified")


def _walk(shape: Shape, item: dict, names: list[str]) -> tuple[Shape, dict | list]:
    """The container of the last name, and its shape."""
    for name in names[:-1]:
        if name not in shape.members:
            raise _bad(f"Invalid patch path {name}")
        shape = shape.members[name]
        item = item.setdefault(name, [] if shape.type_name == "list" else {})
    return shape, item


def _set(shape: Shape, block: dict, op: str, name: str, value: str | None) -> None:
    if name not in shape.members or (value == "" and name in NEVER_EMPTY):
        raise _bad(f"Invalid patch path or value for {name}")
    if shape.members[name].type_name == "list":
        _patch_list(block.setdefault(name, []), op, value)
        if name == "providerARNs" and not block[name] and block["type"] == "COGNITO_USER_POOLS":
            raise _bad("ProviderARNs cannot be empty")
    elif op == "remove" or not value:
        block.pop(name, None)
    else:
        block[name] = _typed(shape.members[name], value)


def apply(shape: Shape, item: dict, op: str, path: str, value: str | None = None) -> None:
    path = path.removeprefix("/")

    def among(table: dict[str, str]) -> bool:
        return any(fnmatchcase(path, pattern) for pattern in table.get(shape.name, "").split())

    if not (among(COLLECTIONS) or (op == "replace" and among(REPLACED)) or (op == "remove" and among(REMOVED))):
        if shape.name == "Stage":
            return _patch_method_setting(shape, item, op, path, value)
        if shape.name == "UsagePlan":
            return _patch_plans_stage(item, op, path, value)
        raise _bad(f"Invalid patch path '/{path}' specified for op '{op}'")
    names = [name.replace("~1", "/").replace("~0", "~") for name in path.replace("restapiId", "restApiId").split("/")]
    outer, container = _walk(shape, item, names)
    if outer.type_name == "structure":
        _set(outer, container, op, names[-1], value)
    elif outer.type_name == "list" and op == "replace":
        container[:] = [_typed(outer.member, value)]
    elif outer.type_name == "list":
        _patch_list(container, op, names[-1])
    elif names[-1] not in container and (op == "remove" or (op == "replace" and among(COLLECTIONS))):
        raise AwsError("NotFoundException", "Invalid parameter name specified", 404)
    elif op == "remove":
        del container[names[-1]]
    else:
        container[names[-1]] = _typed(outer.value, value)
    return None
