"""A Simulation for a real account: each write is fenced in and entered in the ledger, and waits are in real time."""

import json
from dataclasses import dataclass, field

from conformance.ledger import Ledger
from conformance.link import Link
from life.simulation import SETTINGS, Faults, Simulation, condition, unsettled
from rig.kube import describe

LONGEST_WORK = 3_600_000
"""How long AWS may be at work on one change, in milliseconds."""


@dataclass
class Fence:
    """Tells what is a life's own: its name has the mark, or AWS chose its id in a create of this life."""

    mark: str
    ids: set[str] = field(default_factory=set)

    def encloses(self, tree) -> bool:
        text = json.dumps(tree)
        return self.mark in text or any(id in text for id in self.ids)

    def check(self, binding: dict, call: dict) -> None:
        """It does not rest on trimtab's own proofs, by which a setting of anybody's parent may be written."""
        creating = call["note"]["purpose"] == "create" and "intent" in binding
        target = binding["intent"] if creating else binding
        named = [target.get("id"), target.get("key")]
        if target.get("id") or not creating:
            assert self.encloses(named), f"{call['action']} was not sent, since this run did not make {named}"

    def admit(self, binding: dict) -> None:
        if binding.get("origin") == "created" and len(binding.get("id", "")) > 5:
            self.ids.add(binding["id"])


class World(Simulation):
    """With no `fence` it is for cleaning up: it only deletes, and adds nothing to the ledger."""

    def __init__(self, link: Link, ledger: Ledger, fence: Fence | None, patience: int, *, own: bool = False):
        super().__init__(link, own=own)
        self.ledger, self.fence, self.patience = ledger, fence, patience

    def plant(self, obj: dict, binding: dict) -> None:
        self.kube.plant(obj)
        self._journal[obj["metadata"]["uid"]] = binding

    def wait(self, obj: dict, faults: Faults) -> dict | None:
        """Patience runs only while the object is failing or settled, and not while AWS is at work on it."""
        began = calm = self.stepper.now()
        while True:
            if self.kube.get(obj):
                self._pass(obj)
            last, now = self.kube.get(obj), self.stepper.now()
            if not (found := faults(last)):
                return last
            if last and unsettled(last) and condition(last, "Synced").get("status") != "False":
                calm = now
            assert now - calm < self.patience and now - began < LONGEST_WORK, f"{found}: {last and describe(last)}"  # noqa: PT018
            self.stepper.wait_until(max(self._due, now + SETTINGS["poll"] // 10))

    def _order(self, do: str, obj: dict, **members: object) -> dict:
        reply = super()._order(do, obj, **members)
        if self.ledger.knows(self.kube.get(obj)):
            self._enter(obj)
        return reply

    def _call(self, obj: dict, call: dict) -> bool:
        if "kube" not in call and self.fence:
            self.fence.check(self._binding(obj), call)
            self._enter(obj)
        elif "kube" not in call:
            assert call["note"]["purpose"] == "delete", f"{call['action']} was not sent, since it is no delete"
        return super()._call(obj, call)

    def _binding(self, obj: dict) -> dict:
        metadata = self.kube.get(obj)["metadata"]
        annotated = metadata.get("annotations", {}).get("trimtab/binding", "{}")
        return self._journal.get(metadata["uid"]) or json.loads(annotated)

    def _enter(self, obj: dict) -> None:
        obj = self.kube.get(obj)
        if self.fence:
            self.fence.admit(self._binding(obj))
            if "deletionTimestamp" not in obj["metadata"]:
                self.ledger.note(obj, self._binding(obj))
