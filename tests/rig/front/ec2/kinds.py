"""Answers a kind's Describe call from moto's objects, with AWS's filters.

moto lacks many filters, leaves fields out, and takes quadratic time over tags, so a kind that trimtab manages is
declared here and says how each of moto's objects looks on AWS.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from rig.front import backend, hooks, lag
from rig.front.call import AwsError, Call

BY_PREFIX: dict[str, "Kind"] = {}


@dataclass(frozen=True)
class Kind:
    """Registers itself. `name` is as in the API: "Vpc" gives DescribeVpcs, VpcIds and a result named Vpcs."""

    name: str
    prefix: str
    not_found: str
    models: Callable[[Any], dict[str, Any]]  # moto's backend -> its objects by id
    view: Callable[[Any], dict]  # one object -> the item that Describe returns, without its tags
    filters: dict[str, str]  # filter name -> dotted path in that item
    selectors: dict[str, str] | None = None  # parameter that lists items -> their member, if not {NameIds: NameId}

    def __post_init__(self) -> None:
        BY_PREFIX[self.prefix] = self
        hooks.instead("ec2", f"Describe{self.plural}")(self._describe)

    @property
    def plural(self) -> str:
        return self.name + "es" if self.name.endswith("ss") else self.name.removesuffix("s") + "s"

    def get(self, call: Call, id: str) -> Any:
        """moto's object, or AWS's error."""
        if (model := self.models(backend.state(call)).get(id)) is None:
            raise self.missing(id)
        return model

    def missing(self, id: str) -> AwsError:
        return AwsError(self.not_found, f"The {self.name} ID '{id}' does not exist")

    def item(self, model: Any) -> dict:
        tags = model.ec2_backend.tags.get(model.id, {})
        return self.view(model) | {"Tags": [{"Key": key, "Value": value} for key, value in tags.items()] or None}

    def _describe(self, call: Call) -> dict:
        items = [self.item(model) for model in self.models(backend.state(call)).values()]
        for parameter, member in (self.selectors or {f"{self.name}Ids": f"{self.name}Id"}).items():
            if wanted := set(call.params.get(parameter, [])):
                items = [item for item in items if item[member] in wanted]
                for id in wanted - {item[member] for item in items}:
                    raise self.missing(id)
        filters = call.params.get("Filters") or call.params.get("Filter", [])
        tests = [self._test(f["Name"], f.get("Values", [])) for f in filters]

        def matching(candidates: list[dict]) -> list[dict]:
            return [item for item in candidates if all(test(item) for test in tests)]

        # An item that matched only through a lagging part of it must not be returned.
        return {self.plural: matching(lag.without_hidden(call, matching(items)))}

    def _test(self, name: str, values: list[str]) -> Callable[[dict], bool]:
        accepts = _matcher(values)
        if name.startswith("tag:"):
            return lambda item: any(tag["Key"] == name[4:] and accepts(tag["Value"]) for tag in item["Tags"] or [])
        path = ("Tags.Key" if name == "tag-key" else self.filters[name]).split(".")
        return lambda item: any(map(accepts, _values_at(item, path)))


def _matcher(values: list[str]) -> Callable[[str], bool]:
    """Any value may match. In one, * and ? are wildcards unless a backslash comes before them."""
    exact = {value for value in values if not re.search(r"[*?\\]", value)}
    patterns = [
        re.compile(re.sub(r"\\?.", lambda m: {"*": ".*", "?": ".?"}.get(m[0]) or re.escape(m[0][-1]), value), re.S)
        for value in set(values) - exact
    ]
    return lambda text: text in exact or any(pattern.fullmatch(text) for pattern in patterns)


def _values_at(node: Any, path: list[str]) -> list[str]:
    if node is None:
        return []
    if isinstance(node, list):
        return [value for item in node for value in _values_at(item, path)]
    if path:
        return _values_at(node.get(path[0]), path[1:])
    return [str(node).lower() if isinstance(node, bool) else str(node)]
