"""Every resource lies at a path of the API, and a call's HTTP method says what is done there."""

import copy
import datetime
import random
import string
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from urllib.parse import unquote

from rig.front.apigateway import patches
from rig.front.call import AwsError, Call
from rig.front.hooks import before, instead

type Key = tuple[str, ...]

# The member that has a resource's name in its collection. Any other gets an id.
NAMES = {
    "BasePathMapping": "basePath",
    "ClientCertificate": "clientCertificateId",
    "DocumentationVersion": "version",
    "Model": "name",
    "Stage": "stageName",
}
RENAMED = {"documentationVersion": "version", "keyId": "id", "keyType": "type"}
LONG_IDS = ("RestApi", "ApiKey")
NOT_LISTED = {"tags", "value"}  # only the lists of REST APIs and of stages are known to have tags


@dataclass
class Entry:
    call: Call
    key: Key
    item: dict
    old: dict | None = None

    def near(self, *segments: str) -> dict | None:
        """A part of the same API."""
        return tree(self.call).get((*self.key[:2], *segments))

    def siblings(self) -> list[dict]:
        return [item for key, item in children(self.call, self.key[:-1]).items() if key != self.key]


_settlers: dict[str, list[Callable[[Entry], None]]] = defaultdict(list)


def settles(*shapes: str) -> Callable:
    """The function checks a resource as a create or an update would leave it, and fills in what AWS does."""

    def register(settler: Callable[[Entry], None]) -> Callable:
        for shape in shapes:
            _settlers[shape].append(settler)
        return settler

    return register


def bad(message: str) -> AwsError:
    return AwsError("BadRequestException", message)


def conflict(message: str) -> AwsError:
    return AwsError("ConflictException", message, 409)


def missing(message: str) -> AwsError:
    return AwsError("NotFoundException", message, 404)


def new_id(length: int = 6) -> str:
    return "".join(random.choices(string.ascii_lowercase + string.digits, k=length))


def now() -> datetime.datetime:
    return datetime.datetime.now(datetime.UTC).replace(microsecond=0)


def tree(call: Call) -> dict[Key, dict]:
    account = {
        "throttleSettings": {"burstLimit": 5000, "rateLimit": 10000.0},
        "features": ["UsagePlans"],
        "apiKeyVersion": "4",
    }
    return call.front.memory["apigateway"].setdefault((call.account, call.region), {("account",): account})


def key_of(call: Call) -> Key:
    """A private domain lies under NAME+ID, as in its ARN."""
    path = call.params["resourceArn"].split(":", 5)[5] if "resourceArn" in call.params else call.request.path
    segments = [unquote(segment) for segment in path.split("/")[1:]]
    if "domainNameId" in call.params:
        segments[1] += "+" + call.params["domainNameId"]
    return tuple(segments)


def find(call: Call, key: Key) -> dict:
    if key not in tree(call):
        raise missing(f"Invalid identifier specified: {'/'.join(key)}")
    return tree(call)[key]


def children(call: Call, key: Key) -> dict[Key, dict]:
    return {other: item for other, item in tree(call).items() if other[:-1] == key}


def below(call: Call, key: Key) -> dict[Key, dict]:
    return {other: item for other, item in tree(call).items() if other[: len(key)] == key}


def remove(call: Call, key: Key) -> None:
    for other in below(call, key):
        del tree(call)[other]


def _check_owner(call: Call, collection: Key) -> None:
    """What has the collection must be there."""
    owner = collection if collection[-1:] and collection[-2:-1] == ("methods",) else collection[:-1]
    owner = owner[:-1] if owner[2:] == ("documentation",) else owner
    if owner:
        find(call, owner)


def _commit(entry: Entry) -> dict:
    shape = entry.call.operation.output_shape
    for settler in _settlers[shape.name]:
        settler(entry)
    if entry.old is None and entry.call.operation.http["method"] == "POST" and entry.key in tree(entry.call):
        raise conflict(f"{shape.name} already exists")
    tree(entry.call)[entry.key] = entry.item
    return copy.deepcopy(entry.item)


def _given(call: Call) -> dict:
    members = call.operation.output_shape.members
    named = {name if name in members else RENAMED.get(name): value for name, value in call.params.items()}
    return {name: value for name, value in named.items() if name in members}


@before("apigateway", "*")
def demand_plain_json(call: Call) -> None:
    """AWS would answer in HAL, which is not as the model says."""
    assert call.request.headers.get("accept") == "application/json"


@instead("apigateway", "Create*", "GenerateClientCertificate")
def create(call: Call) -> dict:
    shape, item = call.operation.output_shape, _given(call)
    collection = key_of(call)[:-1] if shape.name == "Resource" else key_of(call)
    _check_owner(call, collection)
    made = {"id": new_id(10 if shape.name in LONG_IDS else 6), "createdDate": now(), "lastUpdatedDate": now()}
    item = {name: value for name, value in made.items() if name in shape.members} | item
    if shape.name == "ClientCertificate":
        item["clientCertificateId"] = made["id"]
    return _commit(Entry(call, (*collection, item.get(NAMES.get(shape.name, "id"), "")), item))


@instead("apigateway", "PutMethod*", "PutIntegration*", "PutGatewayResponse")
def put(call: Call) -> dict:
    key = key_of(call)
    _check_owner(call, key[:-1])
    if call.action.startswith("PutMethod") and key in tree(call):
        raise conflict("Method or response already exists for this resource")
    return _commit(Entry(call, key, _given(call)))


@instead("apigateway", "Get*")
def get(call: Call) -> dict:
    key = key_of(call)
    listing = {"items", "item"} & call.operation.output_shape.members.keys()
    if not listing:
        item = copy.deepcopy(find(call, key))
        return item if call.action != "GetApiKey" or call.params.get("includeValue") else item | {"value": None}
    _check_owner(call, key)
    hidden = set() if call.action in ("GetRestApis", "GetStages", "GetUsagePlanKeys") else NOT_LISTED
    items = [{name: item[name] for name in item.keys() - hidden} for item in children(call, key).values()]
    items = [item for item in items if item.get("name", "").startswith(call.params.get("nameQuery", ""))]
    start = int(call.params.get("position", 0))
    end = start + call.params.get("limit", 25) if "limit" in call.operation.input_shape.members else len(items)
    return {listing.pop(): copy.deepcopy(items[start:end])} | ({"position": str(end)} if end < len(items) else {})


@instead("apigateway", "Update*")
def update(call: Call) -> dict:
    key = key_of(call)
    old = find(call, key)
    item = copy.deepcopy(old)
    for operation in call.params.get("patchOperations", []):
        patches.apply(call.operation.output_shape, item, **operation)
    return _commit(Entry(call, key, item, old))


@instead("apigateway", "Delete*")
def delete(call: Call) -> None:
    find(call, key_of(call))
    remove(call, key_of(call))


@instead("apigateway", "GetTags", "TagResource", "UntagResource")
def tag(call: Call) -> dict:
    item = find(call, key_of(call))
    kept = {key: value for key, value in item.get("tags", {}).items() if key not in call.params.get("tagKeys", ())}
    item["tags"] = kept | call.params.get("tags", {})
    return {"tags": item["tags"]} if call.action == "GetTags" else {}
