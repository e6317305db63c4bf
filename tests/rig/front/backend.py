"""moto, called in this process. It is not thread-safe, so callers hold the front's lock."""

import functools
from typing import Any
from urllib.parse import urlencode

from botocore.awsrequest import HeadersDict
from botocore.parsers import create_parser
from botocore.serialize import create_serializer
from botocore.utils import percent_encode_sequence
from moto.backends import get_backend
from moto.core.base_backend import BackendDict
from moto.core.model_instances import reset_model_data
from moto.moto_server.werkzeug_app import create_backend_app
from werkzeug.test import Client

from rig.front.call import AwsError, Call, Reply

NOT_FORWARDED = {"content-length", "date", "expect", "host", "server", "transfer-encoding", "user-agent"}


def state(call: Call, service: str | None = None) -> Any:
    """moto's backend object for the call's account and region. Pass `service` to look into another one."""
    regions = get_backend(service or call.service)[call.account]
    return regions[call.region if call.region in regions else "aws"]


def extras(model: Any) -> dict:
    """A place on one of moto's objects for what moto does not store."""
    return vars(model).setdefault("front_extras", {})


def reset() -> None:
    get_backend("ec2").clear()  # moto would rebuild each region, slowly, just before it drops them
    BackendDict.reset()
    reset_model_data()


def forward(call: Call, *, changed: bool = False) -> Reply:
    """Sends moto the request as it came, or rebuilt from call.params if they have `changed`."""
    request = call.request
    target, body = request.target, request.body
    headers = {name.lower(): value for name, value in request.headers.items() if name.lower() not in NOT_FORWARDED}
    if changed:
        target, new_headers, body = _rebuild(call)
        headers |= {name.lower(): str(value) for name, value in new_headers.items()}
    headers["x-moto-account-id"] = call.account
    response = _client(call.service).open(target, method=request.method, headers=headers, data=body)
    kept = {name: value for name, value in response.headers if name.lower() not in NOT_FORWARDED}
    return Reply(response.status_code, kept, response.get_data())


def parse(call: Call, reply: Reply) -> dict:
    """The result in a reply. Raises AwsError if it holds an error."""
    response = {"status_code": reply.status, "headers": HeadersDict(reply.headers), "body": reply.body}
    parsed = create_parser(call.protocol).parse(response, call.operation.output_shape)
    if reply.status >= 300:
        error = parsed.get("Error", {})
        raise AwsError(error.get("Code") or str(reply.status), error.get("Message") or "", reply.status)
    parsed.pop("ResponseMetadata", None)
    return parsed


def _rebuild(call: Call) -> tuple[str, dict, bytes]:
    built = create_serializer(call.protocol, include_validation=False).serialize_to_request(call.params, call.operation)
    target, body = built["url_path"], built["body"]
    if built["query_string"]:
        target += ("&" if "?" in target else "?") + percent_encode_sequence(built["query_string"])
    return target, built["headers"], urlencode(body).encode() if isinstance(body, dict) else body


@functools.cache
def _client(service: str) -> Client:
    return Client(create_backend_app(service), use_cookies=False)
