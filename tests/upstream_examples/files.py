"""Reads the example files from the clone of upstream that UPSTREAM names, and tells which can run as they stand."""

import functools
import io
import itertools
import json
import os
import re
import subprocess
import tarfile
from collections.abc import Iterator

import yaml

from life.example import kind_of
from rig.declarations import declarations
from rig.front.auth import ACCOUNT
from rig.process import ROOT

# What upstream's own test tool fills in, and the account as Terraform names it.
PLACEHOLDERS = {
    "${Rand.RFC1123Subdomain}": "op-example",
    "${data.aws_account_id}": ACCOUNT,
    "${data.aws_caller_identity.current.account_id}": ACCOUNT,
}
# The Secrets that the provider makes itself, and the switch that asks for each.
GENERATED = {
    "passwordSecretRef": "autoGeneratePassword",
    "masterPasswordSecretRef": "autoGeneratePassword",
    "authTokenSecretRef": "autoGenerateAuthToken",
}


@functools.cache
def texts() -> dict[str, str]:
    """By "service/scope/version/name", for each service that has a kind here."""
    commit = json.loads((ROOT / "api/pins.json").read_text())["provider-upjet-aws"]
    services = {kind.split(".")[1] for kind in declarations() if kind.endswith(".upbound.io")}
    git = ["git", "-C", os.environ["UPSTREAM"], "archive", f"{commit}:examples", *sorted(services)]
    with tarfile.open(fileobj=io.BytesIO(subprocess.check_output(git))) as archive:
        files = [member for member in archive if member.name.endswith(".yaml")]
        return {member.name.removesuffix(".yaml"): archive.extractfile(member).read().decode() for member in files}


def objects_of(name: str) -> list[dict]:
    """Its managed objects and Secrets. Crossplane's Usages only order the deletes, and are left out."""
    numbers = itertools.count()  # two resources in one file never get the same random name
    text = re.sub(
        r"(external-name|clusterName): \$\{Rand\.\w+\}$",
        lambda at: f"{at[0]}-{next(numbers)}",
        texts()[name],
        flags=re.M,
    )
    for placeholder, value in PLACEHOLDERS.items():
        text = text.replace(placeholder, value)
    documents = filter(None, yaml.load_all(text, yaml.CSafeLoader))
    return [obj for obj in documents if obj["kind"] == "Secret" or is_managed(obj)]


def is_managed(obj: dict) -> bool:
    return ".aws." in obj["apiVersion"]


def unserved(objects: list[dict]) -> list[str]:
    return sorted({_kind(obj) for obj in objects if is_managed(obj)} - declarations().keys())


def gap(objects: list[dict]) -> str | None:
    """What a person would have to supply first."""
    if found := re.search(r"\$\{(data\.|aws_)[^}]*\}|\$\{\w+Arn\}", json.dumps([obj.get("spec") for obj in objects])):
        return f"it has the placeholder {found[0]}"
    return next((f"{obj['kind']}'s {path} names nothing" for obj, path, _ in _unmet(objects)), None)


def completed(name: str, objects: list[dict]) -> list[dict]:
    """With what its references lack, taken from upstream's other files of that scope, the nearest first."""
    service, scope, *_ = name.split("/")
    others = [other for other in sorted(texts()) if other.split("/")[:2] == [service, scope]]
    others.sort(key=lambda other: -len(os.path.commonprefix([other, name])))
    objects = list(objects)
    while True:
        offers = (
            offer
            for obj, path, link in _unmet(objects)
            for other in others
            for offer in objects_of(other)
            if _kind(offer) == _target(obj, path) and _meets(offer, path, link)
        )
        taken = {(_kind(obj), obj["metadata"]["name"]) for obj in objects}
        if not (offer := next((o for o in offers if (_kind(o), o["metadata"]["name"]) not in taken), None)):
            return objects
        objects.append(offer)


def _kind(obj: dict) -> str:
    return kind_of(obj).replace(".m.", ".") if is_managed(obj) else obj["kind"]


def _target(obj: dict, path: str) -> str | None:
    """The kind that the reference or selector at `path` leads to."""
    if path.endswith("SecretRef"):
        return "Secret"
    block, _, stem = re.sub("(Refs?|Selector)$", "", path).rpartition(".")
    for name, field in _facts(_kind(obj).split(".")[1])[_kind(obj)]["fields"].items():
        parent, _, last = name.rpartition(".")
        if parent == block and field.get("refName", last) == stem:
            return field.get("ref")
    return None


@functools.cache
def _facts(service: str) -> dict:
    return json.loads((ROOT / f"api/upstream/{service}.json").read_text())


def _unmet(objects: list[dict]) -> Iterator[tuple[dict, str, dict]]:
    for obj in objects:
        if is_managed(obj) and _kind(obj) in declarations():
            spec = obj["spec"].get("forProvider", {})
            for path, link in _links(
                {name: value for name, value in spec.items() if not spec.get(GENERATED.get(name))}
            ):
                targets = [other for other in objects if _target(obj, path) in (None, _kind(other))]
                if not any(other is not obj and _meets(other, path, link) for other in targets):
                    yield obj, path, link


def _links(tree, path: str = "") -> Iterator[tuple[str, dict]]:
    for item in tree if isinstance(tree, list) else []:
        yield from _links(item, path)
    for key, value in tree.items() if isinstance(tree, dict) else []:
        if key.endswith(("Ref", "Refs", "Selector")):
            yield from ((path + key, each) for each in (value if isinstance(value, list) else [value]))
        else:
            yield from _links(value, f"{path}{key}.")


def _meets(obj: dict, key: str, link: dict) -> bool:
    if key.endswith("SecretRef") != (obj["kind"] == "Secret" and not is_managed(obj)):
        return False
    if key.endswith("Selector"):
        return link.get("matchLabels", {}).items() <= obj["metadata"].get("labels", {}).items()
    return obj["metadata"]["name"] == link.get("name")
