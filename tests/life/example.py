"""The files kinds/<service>/<kind>.example.yaml. docs/adding-a-kind.md describes their format."""

import functools
import ipaddress
import re
from dataclasses import dataclass, field
from pathlib import Path

import jmespath
import yaml
from jmespath.functions import Functions, signature

from rig.process import ROOT

SUFFIX = ".example.yaml"
SLOT = re.compile(r"\$\{([^{}]+)\}")


@dataclass(frozen=True, kw_only=True)
class Sample:
    """Values that are set and then removed. The three dicts are merge patches of the example's forProvider."""

    values: dict
    beside: dict = field(default_factory=dict)
    made: dict = field(default_factory=dict)
    named: str | None = None
    together: bool = False
    kept: list[str] = field(default_factory=list)


@dataclass(frozen=True, kw_only=True)
class Script:
    """The last document of the file."""

    needs: dict = field(default_factory=dict)
    start: dict = field(default_factory=dict)
    changes: list[dict] = field(default_factory=list)
    drifts: list[dict] = field(default_factory=list)
    immutable: dict | None = None
    replaced: bool = False
    purchase: bool = False
    samples: list[dict] = field(default_factory=list)
    notChanged: dict[str, str] = field(default_factory=dict)
    notCleared: dict[str, str] = field(default_factory=dict)
    notShown: dict[str, str] = field(default_factory=dict)
    importName: str | None = None
    importFields: list[str] = field(default_factory=list)
    listed: bool = True
    remains: str | None = None
    skip: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Example:
    name: str
    """Such as "ec2/vpc"."""
    manifest: dict
    secrets: list[dict]
    script: Script

    @property
    def kind(self) -> str:
        return kind_of(self.manifest)


def kind_of(obj: dict) -> str:
    return f"{obj['kind']}.{obj['apiVersion'].partition('/')[0]}"


@functools.cache
def load(name: str) -> Example:
    documents = list(yaml.load_all((ROOT / "kinds" / f"{name}{SUFFIX}").read_text(), yaml.CSafeLoader))
    script = {} if "apiVersion" in documents[-1] else documents.pop()
    return Example(name, documents[0], documents[1:], Script(**script))


@functools.cache
def examples() -> dict[str, Example]:
    """By Kind.group."""
    paths: list[Path] = sorted(ROOT.glob(f"kinds/*/*{SUFFIX}"))
    loaded = [load(f"{path.parent.name}/{path.name.removesuffix(SUFFIX)}") for path in paths]
    return {example.kind: example for example in loaded}


class _Networks(Functions):
    """For addresses within a range that AWS has chosen."""

    @signature({"types": ["string"]}, {"types": ["number"]}, {"types": ["number"]})
    def _func_subnet(self, network, length, index):
        whole = ipaddress.ip_network(network)
        return f"{whole[index << (whole.max_prefixlen - length)]}/{length}"

    @signature({"types": ["string"]}, {"types": ["number"]})
    def _func_host(self, network, index):
        return str(ipaddress.ip_network(network)[index])


def filled(tree, known: dict):
    """The tree with each ${JMESPath} in its texts replaced by what that finds in `known`."""

    def find(slot: re.Match):
        value = jmespath.search(slot[1], known, jmespath.Options(custom_functions=_Networks()))
        assert value not in (None, ""), f"{slot[0]} finds nothing"
        return value

    if isinstance(tree, dict):
        return {name: filled(value, known) for name, value in tree.items()}
    if isinstance(tree, list):
        return [filled(item, known) for item in tree]
    if isinstance(tree, str) and (whole := SLOT.fullmatch(tree)):
        return find(whole)
    return SLOT.sub(lambda slot: str(find(slot)), tree) if isinstance(tree, str) else tree


def mentioned(tree, key: str = "") -> set[str]:
    """The names that references have, and the words with which slots' paths begin."""
    if isinstance(tree, dict):
        own = {tree["name"]} if key.endswith(("Ref", "Refs")) and "key" not in tree else set()
        return own.union(*(mentioned(value, name) for name, value in tree.items()))
    if isinstance(tree, list):
        return set().union(*(mentioned(item, key) for item in tree))
    slots = SLOT.findall(tree) if isinstance(tree, str) else []
    return {name for slot in slots for name in re.findall(r"(?<![\w.\]])(\w+)\.", slot)}
