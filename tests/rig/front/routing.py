"""Finds the operation, in botocore's models, that a request asks for."""

import functools
import re
from dataclasses import dataclass
from urllib.parse import parse_qsl, unquote

import botocore.session
from botocore.exceptions import UnknownServiceError
from botocore.model import OperationModel, ServiceModel

from rig.front.call import AwsError, Request

SERVICE_OF_SIGNING_NAME = {"elasticloadbalancing": "elbv2", "cloudcontrolapi": "cloudcontrol", "aps": "amp"}
SERVICE_OF_SIGNING_NAME |= {"tagging": "resourcegroupstaggingapi", "access-analyzer": "accessanalyzer"}
SERVICE_OF_SIGNING_NAME |= {"states": "stepfunctions", "elasticfilesystem": "efs", "elasticmapreduce": "emr"}
SERVICE_OF_SIGNING_NAME |= {"monitoring": "cloudwatch"}
HYPHEN = "__"  # in the name of a pattern's group, which cannot have one


@functools.cache
def service_model(name: str) -> ServiceModel:
    """A service that has several protocols is spoken to in JSON, as boto3 does."""
    model = botocore.session.Session().get_service_model(name)
    if "json" in model.metadata.get("protocols", ()):
        model.metadata["protocol"] = "json"
    return model


def find_service(signing_name: str, request: Request) -> ServiceModel:
    if signing_name in ("s3", "s3express"):
        return service_model("s3control" if request.path.startswith("/v20180820/") else "s3")
    if signing_name == "apigateway" and request.path.startswith("/v2/"):
        return service_model("apigatewayv2")
    if signing_name == "es" and request.path.startswith("/2021-01-01/"):
        return service_model("opensearch")
    try:
        model = service_model(SERVICE_OF_SIGNING_NAME.get(signing_name, signing_name))
    except UnknownServiceError:
        model = None
    if model is None or model.signing_name != signing_name:
        raise AwsError("SignatureDoesNotMatch", f"No service signs as '{signing_name}'.", 403)
    return model


def is_express(request: Request) -> bool:
    return "/s3express/aws4_request" in request.headers.get("Authorization", "")


def form(request: Request) -> list[tuple[str, str]]:
    """The parameters of an ec2 or query request. A body counts only when it is declared as a form."""
    if request.headers.get_content_type() != "application/x-www-form-urlencoded":
        return request.query
    try:
        return request.query + parse_qsl(request.body.decode("ascii"), keep_blank_values=True, errors="strict")
    except ValueError as error:
        raise AwsError("MalformedQueryString", f"The form is not percent-encoded UTF-8: {error}") from None


def find_operation(model: ServiceModel, request: Request) -> OperationModel:
    if model.protocol.startswith("rest-"):
        return _rest_operation(model, request)
    if model.protocol == "json":
        prefix, _, action = request.headers.get("X-Amz-Target", "").rpartition(".")
        if prefix != model.metadata["targetPrefix"] or action not in model.operation_names:
            raise AwsError("UnknownOperationException", f"There is no target {prefix}.{action}")
        return model.operation_model(action)
    fields = dict(form(request))
    if "Action" not in fields:
        raise AwsError("MissingAction", "The request names no Action.")
    if fields["Action"] not in model.operation_names:
        raise AwsError("InvalidAction", f"The action {fields['Action']} is not valid for this web service.")
    if fields.get("Version") != model.api_version:
        raise AwsError("NoSuchVersion", f"Version must be {model.api_version}, not {fields.get('Version')}.")
    return model.operation_model(fields["Action"])


def path_values(operation: OperationModel, request: Request) -> dict[str, str]:
    found = _route(operation).path.fullmatch(request.path).groupdict()
    return {name.replace(HYPHEN, "-"): unquote(value) for name, value in found.items()}


def subresources(operation: OperationModel) -> dict[str, str]:
    """The query parameters that are part of a REST operation's address, such as "?tagging"."""
    return dict(parse_qsl(operation.http["requestUri"].partition("?")[2], keep_blank_values=True))


@dataclass(frozen=True)
class _Route:
    path: re.Pattern
    literal_length: int
    subresources: frozenset[str]
    required: frozenset[str]  # query parameters, and headers in lower case


@functools.cache
def _route(operation: OperationModel) -> _Route:
    parts = re.split(r"\{(.+?)\}", operation.http["requestUri"].partition("?")[0].rstrip("/"))
    pattern = "".join(
        f"(?P<{part.rstrip('+').replace('-', HYPHEN)}>{'.+' if part.endswith('+') else '[^/]+'})"
        if index % 2
        else re.escape(part)
        for index, part in enumerate(parts)
    )
    shape = operation.input_shape
    wire = [shape.members[name].serialization for name in shape.required_members] if shape else []
    required = {w["name"] for w in wire if w.get("location") == "querystring"}
    required |= {w["name"].lower() for w in wire if w.get("location") == "header"}
    return _Route(
        re.compile(pattern + "/?"), len("".join(parts[::2])), frozenset(subresources(operation)), frozenset(required)
    )


def _rest_operation(model: ServiceModel, request: Request) -> OperationModel:
    present = {name for name, _ in request.query} | {name.lower() for name in request.headers}

    def fit(operation: OperationModel) -> tuple:
        route = _route(operation)
        return (
            route.literal_length,
            len(route.subresources),
            route.required <= present,
            len(route.required & present),
            not operation.deprecated,
            ("Directory" in operation.name) == is_express(request),  # S3 Express differs by host and signature only
            len(operation.name),  # of two names for one address, the longer is the current one
        )

    candidates = [
        operation
        for operation in map(model.operation_model, model.operation_names)
        if operation.http["method"] == request.method
        and _route(operation).subresources <= present
        and all(pair in request.query for pair in subresources(operation).items() if pair[1])
        and _route(operation).path.fullmatch(request.path)
    ]
    if not candidates:
        raise AwsError("UnknownOperationException", f"No operation is at {request.method} {request.target}", 404)
    return max(candidates, key=fit)
