"""Reads cloud-custodian's and LocalStack's recordings. Neither holds requests, and both are in boto3's form."""

import contextlib
import datetime
import functools
import hashlib
import json
import os
import re
import uuid
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from urllib.parse import quote

from botocore.model import Shape
from botocore.utils import parse_timestamp

from rig.front import ACCOUNT, REGION
from rig.front.routing import service_model

VARIABLES = ("CUSTODIAN_DIR", "LOCALSTACK_DIR")
CUSTODIAN_PREFIXES = {"elbv2": ("elasticloadbalancing",), "ecr": ("ecr", "api.ecr"), "s3control": ("s3-control",)}
CUSTODIAN_PREFIXES |= {"efs": ("elasticfilesystem",)}
CUSTODIAN_PREFIXES |= {"cloudwatch": ("monitoring",), "stepfunctions": ("states",), "apigatewayv2": ("apigateway",)}
SOME_TIME = datetime.datetime(2024, 1, 1, tzinfo=datetime.UTC)
SCALARS = {"string": str, "boolean": bool, "integer": int, "long": int, "float": int | float, "double": int | float}


class MisfitError(Exception):
    """A recorded value that the model does not allow, so that AWS cannot have sent it."""


@dataclass(eq=False)
class Recording:
    """The successful replies of one service in one of the other project's tests."""

    archive: str
    name: str
    service: str
    raw: dict[str | None, list] = field(default_factory=lambda: defaultdict(list))  # by action, or None if unknown

    def replies(self, action: str) -> list[dict]:
        """Members that today's model lacks are dropped. A reply of no known action must fit exactly."""
        shape = service_model(self.service).operation_model(action).output_shape
        found = []
        for known in (action, None):
            for reply in self.raw.get(known, []):
                with contextlib.suppress(MisfitError):
                    found.append(_conform(shape, reply, exact=known is None))
        return found


@functools.cache
def recordings(service: str) -> list[Recording]:
    custodian, localstack = map(os.environ.get, VARIABLES)
    found = _custodian(_folder(custodian, "tests/data/placebo"), service) if custodian else []
    return found + (_localstack(_folder(localstack, "tests/aws/services"), service) if localstack else [])


def _folder(checkout: str, inner: str) -> Path:
    if not (folder := Path(checkout) / inner).is_dir():
        raise FileNotFoundError(f"{checkout} is not the checkout that was expected: it has no {inner}")
    return folder


def _custodian(folder: Path, service: str) -> list[Recording]:
    found: dict[str, Recording] = {}
    files = [
        file for prefix in CUSTODIAN_PREFIXES.get(service, (service,)) for file in folder.glob(f"*/{prefix}.*.json")
    ]
    for file in sorted(files, key=lambda file: (file.parent, len(file.name), file.name)):
        reply = json.loads(_relocated(file.read_text()))
        if (action := re.search(r"\.([A-Z]\w+)_\d+\.json$", file.name)) and reply.get("status_code", 200) < 300:
            recording = found.setdefault(file.parent.name, Recording("custodian", file.parent.name, service))
            recording.raw[action[1]].append(reply["data"])
    return list(found.values())


def _localstack(folder: Path, service: str) -> list[Recording]:
    found, length = [], 9 if service == "apigateway" else 12  # a REST API's id has ten characters
    for file in sorted(folder.glob(f"{service}/*.snapshot.json")):
        for test, snapshot in json.loads(file.read_text()).items():
            text = _relocated(_without_placeholders(json.dumps(snapshot.get("recorded-content", {})), test, length))
            found.append(Recording("localstack", test.rpartition("::")[2], service))
            found[-1].raw[None] = [r for r in json.loads(text).values() if isinstance(r, dict) and "Error" not in r]
    return found


def _without_placeholders(text: str, test: str, length: int) -> str:
    """LocalStack writes <name:1> for what differs between runs. Each gets a value that no other test has."""

    def value(match: re.Match) -> str:
        name, digest = match[1], hashlib.sha256(f"{test} {match[0]}".encode()).hexdigest()
        if re.fullmatch("uuid|key-?id", name):
            return str(uuid.UUID(digest[:32]))
        if prefix := {"vpc-id": "vpc", "subnet-id": "subnet", "group-id": "sg"}.get(name):
            return f"{prefix}-{digest[:17]}"
        return {"partition": "aws", "region": REGION}.get(name, f"r{digest[:length]}")

    return re.sub(r"<([a-z][\w-]*)(?::\d+)?>", value, text)


def _relocated(text: str) -> str:
    """Moves ARNs, queue URLs and owners to the one account and region that the replay serves."""
    text = re.sub(r"\b(arn:aws:[\w-]+:)[a-z]{2}-[a-z]+-\d:", rf"\1{REGION}:", text)
    text = re.sub(r"https://[\w.-]*(?:queue|sqs)[\w.-]*\.amazonaws\.com/", f"https://sqs.{REGION}.amazonaws.com/", text)
    return re.sub(r'(?<=[:/"])\d{12}(?=[:/".])', ACCOUNT, text)


def _conform(shape: Shape, value: Any, *, exact: bool) -> Any:
    kind = shape.type_name
    if kind == "structure" and isinstance(value, dict):
        given = {name: child for name, child in value.items() if child is not None and name != "ResponseMetadata"}
        if exact and given.keys() - shape.members.keys():
            raise MisfitError(shape.name)
        return {n: _conform(shape.members[n], child, exact=exact) for n, child in given.items() if n in shape.members}
    if kind == "list" and isinstance(value, list):
        return [_conform(shape.member, item, exact=exact) for item in value]
    if kind == "map" and isinstance(value, dict):
        return {key: _conform(shape.value, item, exact=exact) for key, item in value.items()}
    if kind == "timestamp":
        return _time(value)
    if kind == "string" and shape.name == "policyDocumentType":  # IAM sends these quoted, and boto3 decodes them
        text = value if isinstance(value, str) else json.dumps(value)
        return quote(text) if text.lstrip().startswith("{") else text
    if kind == "string" and exact and isinstance(value, dict | list):  # LocalStack parses JSON that is in a string
        return json.dumps(value)
    if kind == "blob" and isinstance(value, str):
        return value.encode()
    if kind in SCALARS and isinstance(value, SCALARS[kind]):
        return value
    raise MisfitError(shape.name)


def _time(value: Any) -> datetime.datetime:
    if isinstance(value, dict):
        if "year" not in value:
            return SOME_TIME
        return datetime.datetime(**{k: v for k, v in value.items() if not k.startswith("_")}, tzinfo=datetime.UTC)
    try:
        return parse_timestamp(value)
    except (ValueError, RuntimeError):  # a placeholder
        return SOME_TIME
