"""The files of api/, and the descriptions that say what they must hold."""

import json
import os
import re
import sys
from collections import Counter
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from facts import aws, upstream

ROOT = Path(__file__).resolve().parents[2]
KINDS, API = ROOT / "kinds", ROOT / "api"
CHECKOUTS = {"provider-upjet-aws": "UPSTREAM", "provider-aws": "UPSTREAM_CLASSIC"}


def render(value: Any, depth: int, indent: str = "") -> str:
    """JSON with a line for each member down to that depth, so that a diff shows what was added."""
    if not depth or not isinstance(value, dict):
        return json.dumps(value, separators=(",", ":"))
    lines = (f"{indent} {json.dumps(key)}: {render(each, depth - 1, indent + ' ')}" for key, each in value.items())
    return "{\n" + ",\n".join(lines) + f"\n{indent}}}"


def descriptions(folder: Path) -> list[Path]:
    return sorted(path for path in folder.glob("*.yaml") if "." not in path.stem and path.stem != "service")


def botocore_name(service: str) -> str:
    return str((yaml.safe_load((KINDS / service / "service.yaml").read_text()) or {}).get("api", service))


def write_aws(service: str) -> None:
    """Other services' descriptions name an operation of this one as service:Action."""
    text = "\n".join(path.read_text() for path in descriptions(KINDS / service))
    if lender := (yaml.safe_load((KINDS / service / "service.yaml").read_text()) or {}).get("borrows"):
        text += "\n" + "\n".join(path.read_text() for path in descriptions(KINDS / lender))
    for path in KINDS.glob("*/*.yaml"):
        text += " " + " ".join(re.findall(rf"call: {service}:(\w+)", path.read_text()))
    name = botocore_name(service)
    (API / f"aws/{service}.json").write_text(render(aws.facts(name, aws.operations_in(name, text)), 2) + "\n")


@cache
def repository(name: str) -> upstream.Repository:
    variable = CHECKOUTS[name]
    if not os.environ.get(variable):
        sys.exit(f"clone https://github.com/crossplane-contrib/{name}, and name its folder in {variable}")
    return upstream.Repository(Path(os.environ[variable]), json.loads((API / "pins.json").read_text())[name])


def upstream_facts(kind: str, group: str) -> aws.Json:
    return upstream.facts(repository("provider-aws" if "crossplane.io" in group else "provider-upjet-aws"), kind, group)


def write_packages() -> None:
    """The number of kinds in each of upstream's packages."""
    crds = (re.match(r"package/crds/(\w+)\.aws\.upbound\.io_", path) for path in repository("provider-upjet-aws").files)
    (API / "packages.json").write_text(render(dict(sorted(Counter(crd[1] for crd in crds if crd).items())), 1) + "\n")


def write_upstream(service: str, renew: bool) -> None:
    """Without renew, upstream's source is needed only for kinds that have no facts yet."""
    file = API / f"upstream/{service}.json"
    known = json.loads(file.read_text()) if file.exists() and not renew else {}
    found = {}
    for path in descriptions(KINDS / service):
        description = yaml.safe_load(path.read_text())
        if "kind" in description:
            kind, group = description["kind"], description.get("group", f"{service}.aws.upbound.io")
            found[f"{kind}.{group}"] = known.get(f"{kind}.{group}") or upstream_facts(kind, group)
    if found:
        file.write_text(render(dict(sorted(found.items())), 3) + "\n")
