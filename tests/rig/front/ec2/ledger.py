"""Tagged resources that moto lacks or keeps too little of. Each is kept as the item that its Describe call returns."""

import secrets
from collections.abc import Callable

from rig.front.call import AwsError, Call
from rig.front.hooks import after, around


def items(call: Call, prefix: str = "") -> dict[str, dict]:
    return {id: item for id, item in _all(call).items() if id.startswith(prefix)}


def _all(call: Call) -> dict[str, dict]:
    return call.front.memory["ledger"].setdefault((call.account, call.region), {})


def add(call: Call, prefix: str, member: str, item: dict, specifications: list | None = None) -> dict:
    """Gives the item its tags, and an id in `member` unless it has one."""
    id = item.setdefault(member, f"{prefix}{secrets.token_hex(9)[:17]}")
    given = call.params.get("TagSpecifications", []) if specifications is None else specifications
    item["Tags"] = [tag for spec in given for tag in spec["Tags"]]
    _all(call)[id] = item
    return item


def remove(call: Call, id: str) -> None:
    del _all(call)[id]


def get(call: Call, id: str, not_found: str) -> dict:
    if id not in _all(call):
        raise AwsError(not_found, f"The ID '{id}' does not exist")
    return _all(call)[id]


def listed(call: Call, prefix: str, parameter: str, not_found: str) -> list[dict]:
    """Those that the call lists in `parameter`, or else all."""
    return [get(call, id, not_found) for id in call.params.get(parameter) or items(call, prefix)]


@around("ec2", "CreateTags", "DeleteTags")
def retag(call: Call, proceed: Callable[[], dict]) -> dict:
    if not (item := _all(call).get(call.params["Resources"][0])):
        return proceed()
    keys = {tag["Key"] for tag in call.params["Tags"]}
    item["Tags"] = [tag for tag in item["Tags"] if tag["Key"] not in keys]
    item["Tags"] += call.params["Tags"] if call.action == "CreateTags" else []
    return {}


@after("ec2", "DescribeTags")
def list_tags(call: Call, result: dict) -> None:
    members = {"key": "Key", "value": "Value", "resource-id": "ResourceId"}
    tags = [tag | {"ResourceId": id} for id, item in _all(call).items() for tag in item["Tags"]]
    result["Tags"] += [
        tag for tag in tags if all(tag.get(members.get(name)) in values for name, values in call.filters.items())
    ]
