"""Turns an example, which is written for the rig, into one that is safe in somebody's account."""

import dataclasses
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass

from conformance import catalogue
from conformance.account import Account
from life.example import SLOT, Example, Script, load, mentioned
from life.needs import entry
from life.values import merged
from rig.declarations import Field, declarations
from rig.front import ACCOUNT, REGION

UNSAFE = {
    "names a resource that only the rig has": (
        rf"arn:aws:[\w-]+:[\w-]*:{ACCOUNT}:(?!root)|0123456789abcdef|abc123|alias/(?!aws/)"
        r'|\b(ami|snap|sg|subnet|vpc|i)-[0-9a-f]+\b|"[sS]3Bucket(Name)?"|s3://|use1-az'
    ),
    "names another account": rf"(?<![\w-])(?!{ACCOUNT})\d{{12}}(?![\w-])",
    "uses another region": rf"\b(?!{REGION})(us|eu|ap|ca|sa)-[a-z]+-\d",
    "lets everybody in": r'Allow[\\", ]+Principal[\\": ]+\*',
    "protects it from deletion": r'(?i)(deletionProtection\w*|skipDestroy|retain\w*OnDelete)": (true|"ACTIVE")',
}


class LeftOut(Exception):
    """The text says why."""


@dataclass(frozen=True)
class Plan:
    example: Example
    """Its needs are whole: each has an Example with none of its own."""
    mark: str
    omitted: list[str]
    """What of the example's script does not run, and why."""

    def _examples(self) -> list[Example]:
        return [self.example, *(need["example"] for need in self.example.script.needs.values())]

    def kinds(self) -> list[str]:
        """Its own, and then each prerequisite's."""
        return [each.kind for each in self._examples()]

    def classes(self) -> set[str]:
        return {title for each in self._examples() for title in catalogue.classes()[each.name]}

    def secret_values(self) -> list[str]:
        return [text for each in self._examples() for secret in each.secrets for text in secret["stringData"].values()]


def _unsafe(tree, omit: dict[str, str]) -> str | None:
    text = json.dumps(tree)
    return next((reason for reason, pattern in (UNSAFE | omit).items() if re.search(pattern, text)), None)


def _manifest(name: str, patch: dict) -> dict:
    """The example's forProvider, with its adjustment and a need's patch."""
    return merged(
        merged(load(name).manifest["spec"]["forProvider"], catalogue.adjustments(name).get("with", {})), patch
    )


class _Needs:
    """Finds all that a life would make, as life.needs.Needs does, less what may not be made."""

    def __init__(self, example: Example, also: frozenset[str]):
        self._also, self._declared = also, dict(example.script.needs)
        self.kept: dict[str, dict] = {}
        self.refused: dict[str, str] = {}
        for name in example.script.needs:
            self._visit(name)

    def objection(self, names) -> str | None:
        return next((self.refused[name] for name in sorted(names) if name in self.refused), None)

    def _visit(self, name: str) -> None:
        if name in self.kept or name in self.refused:
            return
        need = entry(self._declared[name])
        if "call" in need:
            self.refused[name] = f"needs the call {need['call']}, which the ledger cannot undo"
            return
        example, spec = load(need["example"]), _manifest(need["example"], need.get("with", {}))
        if why := catalogue.objection(example.name, self._also) or _unsafe(spec, {}):
            self.refused[name] = f"needs {example.kind}, which {why}"
            return
        self._declared = example.script.needs | self._declared
        before = [*need.get("after", []), *sorted(mentioned(spec))]
        for other in before:
            self._visit(other)
        if why := self.objection(before):
            self.refused[name] = why
        else:
            self.kept[name] = {"example": example, "spec": spec, "after": need.get("after", [])}


class _Pruner:
    """Takes out of a script each patch that is unsafe, and what would make no sense without it."""

    def __init__(self, needs: _Needs, omit: dict[str, str]):
        self._needs, self._omit = needs, omit
        self.omitted: list[str] = []

    def keeps(self, what: str, patch, moot: bool = False) -> bool:
        why = _unsafe(patch, self._omit) or self._needs.objection(mentioned(patch))
        if why := why or (moot and "builds on one that is left out"):
            self.omitted.append(f"{what} {why}")
        return not why

    def script(self, script: Script, spec: dict, fields: dict[str, Field]) -> Script:
        # The step `unset` turns on each switch that is not among notCleared.
        switches = [name for name, field in fields.items() if (field.type, field.unset) == ("boolean", "clear")]
        spared = {name: "" for name in switches if "." not in name and not self.keeps(name, {name: True})}
        script = dataclasses.replace(script, notCleared=script.notCleared | spared)
        start = {name: value for name, value in script.start.items() if self.keeps(f"start.{name}", {name: value})}
        spec, changes = merged(spec, start), []
        for number, change in enumerate(script.changes, 1):
            if self.keeps(f"change {number}", change, _is_moot(change, spec)):
                spec = merged(spec, change)
                changes.append(change)
        drifts = [p for n, p in enumerate(script.drifts, 1) if self.keeps(f"drift {n}", p, _is_moot(p, spec))]
        samples = [p for n, p in enumerate(script.samples, 1) if self.keeps(f"sample {n}", p)]
        immutable = script.immutable
        if immutable and not self.keeps(
            "immutable", immutable, bool(immutable.keys() & script.start.keys() - start.keys())
        ):
            immutable = None
        parts = {"start": start, "changes": changes, "drifts": drifts, "samples": samples, "immutable": immutable}
        return dataclasses.replace(script, **parts, replaced=script.replaced and bool(immutable), needs={})


def _is_moot(patch: dict, spec: dict) -> bool:
    after = merged(spec, patch)
    return all(after.get(name) == spec.get(name) or (name not in spec and after[name] in ("", [])) for name in patch)


class _Mover:
    """Puts the mark on names, and the user's account, region and zones in place of the rig's."""

    def __init__(self, mark: str, account: Account, names: set[str]):
        self._mark, self._account = mark, account
        self._names = re.compile(rf"(?<![\w-])({'|'.join(sorted(names))})(?![\w-])")

    def spec(self, spec: dict) -> dict:
        """A whole forProvider, or a patch of one."""
        moved = self.tree(spec)
        return moved | {"name": self._marked(moved["name"])} if moved.get("name") else moved

    def _marked(self, name: str) -> str:
        """An ending such as .fifo stays last."""
        return name if self._mark in name else re.sub(r"^[^.]*", rf"\g<0>{self._mark}", name)

    def tree(self, tree, key: str = ""):
        if isinstance(tree, list):
            return [self.tree(item, key) for item in tree]
        if isinstance(tree, dict) and key.endswith(("Ref", "Refs")):
            return tree if "key" in tree else tree | {"name": tree["name"] + self._mark}
        if isinstance(tree, dict):
            return {name: self.tree(value, name) for name, value in tree.items()}
        if not isinstance(tree, str):
            return tree
        return "".join(self._pieces(SLOT.split(tree)))

    def _pieces(self, pieces: list[str]) -> Iterator[str]:
        for index, text in enumerate(pieces):
            if index % 2:
                yield "${" + re.sub(r"(?<![\w.\]])(\w+)\.", rf"\1{self._mark}.", text) + "}"
            else:
                text = re.sub(rf"{REGION}([a-f])?", self._place, text.replace(ACCOUNT, self._account.id))
                yield self._names.sub(rf"\1{self._mark}", text)

    def _place(self, found: re.Match) -> str:
        if not found[1]:
            return self._account.region
        if (index := ord(found[1]) - ord("a")) >= len(self._account.zones):
            raise LeftOut(f"It needs {index + 1} availability zones")
        return self._account.zones[index]

    def example(self, example: Example, name: str, spec: dict, script: Script) -> Example:
        whole = example.manifest["spec"] | {"forProvider": self.spec(spec)}
        manifest = example.manifest | {"metadata": {"name": name + self._mark}, "spec": whole}
        return dataclasses.replace(example, manifest=manifest, script=script)

    def script(self, script: Script, needs: dict[str, dict]) -> Script:
        def sample(old: dict) -> dict:
            patches = {part: self.spec(old[part]) for part in ("values", "beside", "made") if part in old}
            return old | patches | ({"named": self._marked(old["named"])} if "named" in old else {})

        def need(name: str, old: dict) -> dict:
            example = self.example(old["example"], name, old["spec"], Script())
            return {"example": example, "after": [other + self._mark for other in old["after"]]}

        return dataclasses.replace(
            script,
            needs={name + self._mark: need(name, old) for name, old in needs.items()},
            start=self.spec(script.start),
            changes=[*map(self.spec, script.changes)],
            drifts=[*map(self.spec, script.drifts)],
            samples=[*map(sample, script.samples)],
            immutable=script.immutable and self.spec(script.immutable),
            importName=self.tree(script.importName),
        )


def adapt(example: Example, account: Account, mark: str, also: frozenset[str] = frozenset()) -> Plan:
    """`mark` is letters and digits that no other life has. Raises LeftOut."""
    spec, own = _manifest(example.name, {}), catalogue.adjustments(example.name)
    if why := catalogue.objection(example.name, also) or _unsafe(spec, {}):
        raise LeftOut(f"It {why}")
    needs, script = _Needs(example, also), example.script
    # A need that nothing mentions is there for AWS's sake, unless it is only a bystander.
    optional = mentioned([script.start, script.changes, script.drifts, script.samples, script.immutable])
    optional |= {"neighbour", *own.get("optional", "").split()}
    if why := needs.objection(mentioned(spec) | (script.needs.keys() - optional)):
        raise LeftOut(f"It {why}")
    pruner = _Pruner(needs, own.get("omit", {}))
    pruned = pruner.script(script, spec, declarations()[example.kind])
    pruned = dataclasses.replace(pruned, skip=pruned.skip | own.get("skip", {}))
    involved = [example, *(need["example"] for need in needs.kept.values())]
    names = {word for each in involved for word in catalogue.adjustments(each.name).get("names", "").split()}
    mover = _Mover(mark, account, names | {"other", "others", "another"})
    return Plan(mover.example(example, "example", spec, mover.script(pruned, needs.kept)), mark, pruner.omitted)
