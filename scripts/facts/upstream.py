"""A kind's versions and fields from upstream's CRD, and the targets of its references from the markers in its source.

Fields are those of the newest version, by path. "only" marks one that only the spec or the status has, and "one"
an object that older versions wrap in a list. "older" has the fields that only v1beta1 has, or has with another type.
Where the status has another type than the spec under one name, its path starts with "@".
"""

import re
import subprocess
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from facts.aws import Json, without_empty

LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
REQUIRED = re.compile(r"spec\.forProvider\.(\w+) is a required parameter")
STRUCT = re.compile(r"^type (\w+) struct \{\n(.*?)^\}", re.MULTILINE | re.DOTALL)
MEMBER = re.compile(r"((?:^\t//.*\n)*)^\t(\w+) +[\[\]*]*(\S+) +`json:\"(\w+)", re.MULTILINE)


class Repository:
    """One commit of a git repository, which may be bare."""

    def __init__(self, folder: Path, commit: str) -> None:
        self.folder, self.commit = folder, commit
        self.files = self.git("ls-tree", "-r", "--name-only", commit).splitlines()

    def git(self, *words: str) -> str:
        return subprocess.run(["git", "-C", self.folder, *words], check=True, stdout=subprocess.PIPE, text=True).stdout

    def read(self, *paths: str) -> str:
        return self.git("show", *(f"{self.commit}:{path}" for path in paths))

    def crd(self, kind: str, group: str) -> Any:
        for path in self.files:
            if path.startswith(f"package/crds/{group}_{kind.lower()[:-2]}"):
                text = self.read(path)
                if f"\n    kind: {kind}\n" in text:
                    return yaml.load(text, LOADER)
        raise LookupError(f"upstream has no kind {kind} in {group}")


@cache
def structs_of(repository: Repository, service: str, version: str) -> dict[str, str]:
    folders = (f"apis/cluster/{service}/{version}/", f"apis/{service}/{version}/")
    paths = [path for path in repository.files if path.startswith(folders) and path.endswith("types.go")]
    return dict(STRUCT.findall(repository.read(*paths))) if paths else {}


def camel(snake: str) -> str:
    return re.sub(r"_(.)", lambda match: match[1].upper(), snake)


def value_path(extractor: str) -> str | None:
    """Where a reference finds its value in the target. None is the target's id, and "?" is code of upstream's own."""
    if found := re.search(r'ExtractParamPath\("([\w.]+)",(true|false)\)', extractor):
        return ("status.atProvider." if found[2] == "true" else "spec.forProvider.") + camel(found[1])
    if "ARNExtractor" in extractor:
        return "status.atProvider.arn"
    if "ExtractResourceID" in extractor or "TerraformID" in extractor:
        return "status.atProvider.id"
    return "?" if extractor else None


def references(structs: dict[str, str], name: str, group: str, prefix: str = "") -> Iterator[tuple[str, Json]]:
    members = MEMBER.findall(structs.get(name, ""))
    json_names = {go_name: json_name for _, go_name, _, json_name in members}
    for comment, _, sort, json_name in members:
        markers = dict(re.findall(r"\+crossplane:generate:reference:(\w+)=(.*)", comment))
        if "type" in markers:
            package, _, kind = markers["type"].rpartition(".")
            service, _, family = group.partition(".")
            stem = re.sub("Refs?$", "", json_names.get(markers.get("refFieldName", ""), json_name + "Ref"))
            target = f"{kind}.{package.split('/')[-2] if package else service}.{family}"
            value = value_path(markers.get("extractor", ""))
            yield prefix + json_name, without_empty(ref=target, refName=stem != json_name and stem, refValue=value)
        if sort in structs and prefix.count(".") < 20:
            yield from references(structs, sort, group, f"{prefix}{json_name}.")


def type_of(name: str, schema: Json) -> str:
    if name.endswith("SecretRef") and schema.get("properties", {}).keys() == {"key", "name", "namespace"}:
        return "secret"
    if "additionalProperties" in schema:
        return "map"
    return str({"integer": "number", "object": "block"}.get(schema.get("type", "string"), schema.get("type", "string")))


def flatten(schema: Json, prefix: str = "") -> Iterator[tuple[str, Json]]:
    for name, field in schema.get("properties", {}).items():
        item = field.get("items", field)
        if name.endswith(("Ref", "Refs", "Selector")) and "policy" in item.get("properties", {}):
            continue
        sort = type_of(name, item)
        yield (
            prefix + name,
            without_empty(
                type=sort,
                list="items" in field,
                set=field.get("x-kubernetes-list-type") == "set",
                mergeKey=next(iter(field.get("x-kubernetes-list-map-keys", [])), None),
                required=name in schema.get("required", []),
            ),
        )
        if sort == "block":
            yield from flatten(item, f"{prefix}{name}.")


def fields_of(version: Json) -> dict[str, Json]:
    top = version["schema"]["openAPIV3Schema"]["properties"]
    spec = dict(flatten(top["spec"]["properties"]["forProvider"]))
    status = dict(flatten(top["status"]["properties"].get("atProvider", {})))
    split = [path for path in spec if path in status and spec[path]["type"] != status[path]["type"]]
    status = {"@" * (path.partition(".")[0] in split) + path: field for path, field in status.items()}
    for rule in top["spec"].get("x-kubernetes-validations", []):
        if (found := REQUIRED.fullmatch(rule["message"])) and found[1] in spec:
            spec[found[1]]["required"] = True
    return {
        path: (spec.get(path) or status[path])
        | without_empty(only="spec" if path not in status else "status" if path not in spec else None)
        for path in sorted(spec | status)
    }


def facts(repository: Repository, kind: str, group: str) -> Json:
    crd = repository.crd(kind, group)["spec"]
    versions = sorted((version for version in crd["versions"] if version["served"]), key=lambda each: each["name"])
    fields, first = fields_of(versions[-1]), fields_of(versions[0])
    structs = structs_of(repository, group.partition(".")[0], versions[-1]["name"])
    for path, reference in references(structs, f"{kind}Spec", group):
        if path.removeprefix("forProvider.") in fields:
            fields[path.removeprefix("forProvider.")] |= reference
    for path, field in fields.items():
        if field["type"] == "block" and "list" not in field and first.get(path, {}).get("list"):
            field["one"] = True
    older = [path for path in first if "." not in path and fields.get(path, {}).get("type") != first[path]["type"]]
    return without_empty(
        plural=crd["names"]["plural"],
        versions=[version["name"] for version in versions],
        fields=fields,
        older={path: field for path, field in first.items() if path.partition(".")[0] in older},
    )
