"""Writes results and errors as each protocol puts them on the wire."""

import base64
import datetime
import json
import uuid
from email.utils import format_datetime
from typing import Any
from xml.sax.saxutils import escape, quoteattr

from botocore.model import Shape

from rig.front.call import AwsError, Call, Reply
from rig.front.decode import wire_name

PROLOGUE = '<?xml version="1.0" encoding="UTF-8"?>\n'


def error(call: Call, failure: AwsError) -> Reply:
    request_id = str(uuid.uuid4())
    if call.protocol.endswith("json"):
        headers = {"X-Amzn-ErrorType": failure.code} if call.protocol == "rest-json" else {}
        body = {"message": failure.message} | ({} if headers else {"__type": failure.code})
        return _json_reply(call, failure.status, headers, body)
    detail = f"<Code>{escape(failure.code)}</Code><Message>{escape(failure.message)}</Message>"
    if call.protocol == "ec2":
        text = f"<Response><Errors><Error>{detail}</Error></Errors><RequestID>{request_id}</RequestID></Response>"
    elif call.service == "s3":
        text = f"<Error>{detail}<RequestId>{request_id}</RequestId></Error>"
    else:
        detail = f"<Type>{'Sender' if failure.status < 500 else 'Receiver'}</Type>{detail}"
        text = f"<ErrorResponse><Error>{detail}</Error><RequestId>{request_id}</RequestId></ErrorResponse>"
    return _xml_reply(failure.status, {}, text)


def result(call: Call, values: dict) -> Reply:
    """Members that are None are left out. A member that the model lacks is a KeyError."""
    shape = call.operation.output_shape
    if call.protocol.startswith("rest-"):
        return _rest_result(call, shape, values)
    if call.protocol == "json":
        return _json_reply(call, 200, {}, _json(shape, values) if shape else {})
    content = _xml_members(shape, values) if shape else ""
    if call.protocol == "ec2":
        content = f"<requestId>{uuid.uuid4()}</requestId>{content if shape else '<return>true</return>'}"
    else:
        content = f"<{call.action}Result>{content}</{call.action}Result>" if shape else ""
        content += f"<ResponseMetadata><RequestId>{uuid.uuid4()}</RequestId></ResponseMetadata>"
    namespace = call.operation.metadata.get("xmlNamespace", "")
    return _xml_reply(200, {}, f'<{call.action}Response xmlns="{namespace}">{content}</{call.action}Response>')


def _rest_result(call: Call, shape: Shape | None, values: dict) -> Reply:
    status, headers, body = call.operation.http.get("responseCode", 200), {}, {}
    for name, value in _present(values):
        member = shape.members[name]
        match member.serialization.get("location"):
            case "statusCode":
                status = value
            case "header":
                is_time = (
                    isinstance(value, datetime.datetime) and member.serialization.get("timestampFormat") != "iso8601"
                )
                headers[wire_name(member, name)] = format_datetime(_utc(value), True) if is_time else _text(value)
            case "headers":
                headers |= {wire_name(member, "") + key: text for key, text in value.items()}
            case _:
                body[name] = value
    if shape is None or all("location" in member.serialization for member in shape.members.values()):
        return Reply(status, headers, b"")
    if payload := shape.serialization.get("payload"):
        shape, body = shape.members[payload], body.get(payload)
        if shape.type_name != "structure" or body is None:
            return Reply(status, headers, body.encode() if isinstance(body, str) else body or b"")
    if call.protocol == "rest-json":
        return _json_reply(call, status, headers, _json(shape, body))
    return _xml_reply(status, headers, _xml(shape, wire_name(shape, shape.name), body))


def _json_reply(call: Call, status: int, headers: dict, body: dict) -> Reply:
    version = call.operation and call.operation.metadata.get("jsonVersion")
    content_type = f"application/x-amz-json-{version or '1.1'}" if call.protocol == "json" else "application/json"
    return Reply(status, {"Content-Type": content_type, **headers}, json.dumps(body).encode())


def _xml_reply(status: int, headers: dict, text: str) -> Reply:
    return Reply(status, {"Content-Type": "text/xml;charset=UTF-8", **headers}, (PROLOGUE + text).encode())


def _present(values: dict) -> list[tuple[str, Any]]:
    return [(name, value) for name, value in values.items() if value is not None]


def _utc(moment: datetime.datetime) -> datetime.datetime:
    return moment.astimezone(datetime.UTC) if moment.tzinfo else moment.replace(tzinfo=datetime.UTC)


def _text(value: Any) -> str:
    match value:
        case bool():
            return str(value).lower()
        case bytes():
            return base64.b64encode(value).decode()
        case datetime.datetime():
            return _utc(value).isoformat(timespec="milliseconds").replace("+00:00", "Z")
    return str(value)


def _json(shape: Shape, value: Any) -> Any:
    match shape.type_name:
        case "structure" if not shape.is_document_type:
            return {wire_name(shape.members[k], k): _json(shape.members[k], v) for k, v in _present(value)}
        case "list":
            return [_json(shape.member, item) for item in value]
        case "map":
            return {key: _json(shape.value, item) for key, item in value.items()}
        case "timestamp" if shape.serialization.get("timestampFormat") == "iso8601":
            return _text(value)
        case "timestamp":
            return _utc(value).timestamp()
        case "blob":
            return _text(value)
    return value


def _xml_members(shape: Shape, values: dict) -> str:
    members = ((shape.members[name], name, value) for name, value in _present(values))
    return "".join(_xml(m, wire_name(m, n), v) for m, n, v in members if not m.serialization.get("xmlAttribute"))


def _xml(shape: Shape, tag: str, value: Any) -> str:
    attributes = ""
    match shape.type_name:
        case "structure":
            content = _xml_members(shape, value)
            if isinstance(namespace := shape.serialization.get("xmlNamespace"), dict) and "prefix" in namespace:
                attributes = f" xmlns:{namespace['prefix']}={quoteattr(namespace['uri'])}"
            for name, item in _present(value):
                if shape.members[name].serialization.get("xmlAttribute"):
                    attributes += f" {wire_name(shape.members[name], name)}={quoteattr(_text(item))}"
        case "list" if shape.serialization.get("flattened"):
            return "".join(_xml(shape.member, wire_name(shape.member, tag), item) for item in value)
        case "list":
            content = "".join(_xml(shape.member, wire_name(shape.member, "member"), item) for item in value)
        case "map":
            key_tag, value_tag = wire_name(shape.key, "key"), wire_name(shape.value, "value")
            entries = [_xml(shape.key, key_tag, k) + _xml(shape.value, value_tag, v) for k, v in value.items()]
            if shape.serialization.get("flattened"):
                return "".join(f"<{tag}>{entry}</{tag}>" for entry in entries)
            content = "".join(f"<entry>{entry}</entry>" for entry in entries)
        case _:
            content = escape(_text(value), {"\r": "&#xD;"})
    return f"<{tag}{attributes}>{content}</{tag}>" if content else f"<{tag}{attributes}/>"
