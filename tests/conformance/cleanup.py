"""Removes what a ledger has. Each object is deleted as trimtab would delete it, which settles an open create too."""

from conformance.ledger import Ledger
from conformance.link import Link
from conformance.world import World
from life.example import kind_of
from life.simulation import SETTINGS
from life.values import merged


def describe(entry: dict) -> str:
    binding = entry["binding"]
    id = binding["intent"].get("id", "(its create had no answer)") if "intent" in binding else binding["id"]
    return f"{kind_of(entry['object'])} {id}"


def _remove(world: World, entry: dict) -> None:
    policies = {"deletionPolicy": "Delete", "managementPolicies": ["*"], "writeConnectionSecretToRef": None}
    obj = merged(entry["object"], {"spec": policies})
    assert obj["metadata"].get("finalizers"), "the ledger has it with no finalizer"
    world.plant(obj, entry["binding"])
    world.kube.delete(obj)
    world.wait(obj, lambda left: ["it has not gone"] if left else [])


def clean(link: Link, ledger: Ledger, patience: int, mark: str = "") -> list[tuple[dict, str]]:
    """Takes the entries whose objects' names have `mark`. Returns those that stay, each with the reason."""
    entries = [entry for entry in ledger.entries() if mark in entry["object"]["metadata"]["name"]]
    while True:
        left = []
        for entry in entries:
            # trimtab searches that long for what an open create may have made.
            search = SETTINGS["callTimeout"] + SETTINGS["settle"] if "intent" in entry["binding"] else 0
            try:
                _remove(World(link, ledger, None, patience + search), entry)
                ledger.strike(entry)
            except AssertionError as failure:
                left.append((entry, str(failure)))
        # One that was in the way may have gone after the one that it held up.
        if not left or entries[-len(left) :] == [entry for entry, _ in left]:
            return left
        entries = [entry for entry, _ in left]
