"""Read lag: for a while, what was just created is missing from reads and unknown to calls that name it."""

import time
from dataclasses import dataclass, field
from typing import Any

import jmespath

from rig.front.call import AwsError, Call, leaves
from rig.front.faults import Fault


@dataclass(frozen=True)
class _Creation:
    ids: str
    parent: str | None
    not_found: str | None
    status: int


_creations: dict[tuple[str, str], _Creation] = {}


def creates(
    service: str, action: str, ids: str, not_found: str | None, *, status: int = 400, parent: str | None = None
) -> None:
    """Lets an action lag.

    `ids` and `parent` are JMESPath over {params, result}: the new id or ids, and the parent's id where they are
    unique only within it. `not_found` is the code for a call that names one; with None, such calls go through.
    """
    _creations[service, action] = _Creation(ids, parent, not_found, status)


@dataclass
class _Hidden:
    id: str
    parent: str | None
    creation: _Creation
    misses: int = 0
    since: float = field(default_factory=time.monotonic)


class Lag(Fault):
    """Hides each thing that a matching call creates from `reads` calls, for `seconds`, or else until released."""

    def __init__(self, action: str, reads: int | None, seconds: float | None = None, **options):
        super().__init__(action, **options)
        self._seconds = seconds
        self._reads = reads
        self._all: list[_Hidden] = []

    @property
    def misses(self) -> int:
        """How many times something was kept from a call."""
        return sum(hidden.misses for hidden in self._all)

    def hidden(self) -> list[_Hidden]:
        if self.cleared:
            return []
        young = [h for h in self._all if self._seconds is None or time.monotonic() - h.since < self._seconds]
        return [hidden for hidden in young if self._reads is None or hidden.misses < self._reads]

    def hide(self, call: Call, result: dict, creation: _Creation) -> None:
        scope = {"params": call.params, "result": result}
        parent = creation.parent and jmespath.search(creation.parent, scope)
        self._all += [_Hidden(id, parent, creation) for id in leaves(jmespath.search(creation.ids, scope))]
        self.calls.append(call)


def note_created(call: Call, result: dict) -> None:
    if not call.own and (creation := _creations.get((call.service, call.action))):
        for lag in call.front.lags:
            if lag.claim(call):
                lag.hide(call, result, creation)


def refuse_hidden(call: Call) -> None:
    for hidden in _hidden_from(call):
        params = {name: value for name, value in call.params.items() if name not in ("Filters", "Tags")}
        if hidden.creation.not_found and hidden.id in leaves(params) and not _is_creation(call, hidden):
            hidden.misses += 1
            raise AwsError(hidden.creation.not_found, f"The ID '{hidden.id}' does not exist", hidden.creation.status)


def without_hidden(call: Call, result: Any) -> Any:
    """A read's result, less every list item that has a hidden id among its own values."""
    if call.write or not (all_hidden := _hidden_from(call)):
        return result
    missed: list[_Hidden] = []

    def shown(item: Any, context: list) -> bool:
        values = list(item.values()) if isinstance(item, dict) else []
        hits = [hidden for hidden in all_hidden if hidden.id in values and hidden.parent in context]
        missed.extend(hits)
        return not hits

    def prune(node: Any, context: list) -> Any:
        if isinstance(node, dict):
            return {name: prune(child, [*context, *node.values()]) for name, child in node.items()}
        if isinstance(node, list):
            return [prune(item, context) for item in node if shown(item, context)]
        return node

    pruned = prune(result, [None])
    for hidden in all_hidden:
        hidden.misses += hidden in missed
    return pruned


def _hidden_from(call: Call) -> list[_Hidden]:
    return [] if call.own else [hidden for lag in call.front.lags for hidden in lag.hidden()]


def _is_creation(call: Call, hidden: _Hidden) -> bool:
    """A second create under a hidden name must meet the usual refusal of a duplicate."""
    return _creations.get((call.service, call.action)) is hidden.creation
