"""Usage: packages.py KINDC

Prints docs/packages.md: which of upstream's packages are served whole, and what their kinds rest on.
"""

import json
import subprocess
import sys
import textwrap
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

ROOT = Path(__file__).resolve().parents[1]
PAGE = """\
# Packages

Upstream, provider-upjet-aws, has a package for each service, and a cluster [switches](migrating.md) one at a time.
trimtab serves {whole} of its {packages} packages whole. `make docs` writes this page.

## Whole

The [grades](evidence.md#grades) say what a kind's tests rest on. *Terraform* counts the kinds that pass the
[comparison with Terraform](evidence.md#terraform) in both directions. *Refused* counts the spec's fields, at every
depth, that are not supported; each has its reason in the reference.

| Package | Kinds | A | B | C | Terraform | Fields | Refused |
|---|--:|--:|--:|--:|--:|--:|--:|
{rows}

## Not served

Each has its number of kinds.{begun}

{others}
"""


def spec_fields(holder: Any, refused: bool = False) -> Iterator[bool]:
    """For each, whether it is refused."""
    for field in holder.get("fields", {}).get("$items", []):
        flags = field.get("flags", {}).get("$c", "")
        if "FIELD_STATUS" not in flags:
            yield (own := refused or "FIELD_REFUSED" in flags)
            yield from spec_fields(field, own)


def main() -> None:
    tables = json.loads(subprocess.run([sys.argv[1], ROOT], check=True, stdout=subprocess.PIPE).stdout)
    packages: dict[str, int] = json.loads((ROOT / "api/packages.json").read_text())
    grades = yaml.safe_load((ROOT / "kinds/grades.yaml").read_text())
    results = yaml.safe_load((ROOT / "tests/grading/results.yaml").read_text())
    served = {name: [kind for kind in tables if kind.endswith(f".{name}.aws.upbound.io")] for name in packages}
    whole = [name for name in packages if len(served[name]) == packages[name]]

    def row(title: str, kinds: list[str]) -> str:
        fields = [refused for kind in kinds for refused in spec_fields(tables[kind]["kind"])]
        graded = [sum(grades.get(kind) == grade for kind in kinds) for grade in "ABC"]
        agreed = sum(results.get(kind, {}).get("terraform") == "passed" for kind in kinds)
        counts = [len(kinds), *graded, agreed, len(fields), sum(fields)]
        return f"| {title} | {' | '.join(f'{count:,}' for count in counts)} |"

    rows = [row("**All**", [kind for name in whole for kind in served[name]])]
    rows += [row(f"[{name}](kinds/{name}.md)", served[name]) for name in whole]
    others = [name for name in packages if name not in whole]
    begun = [f"[{name}](kinds/{name}.md)" for name in others if served[name]]
    some = f" A few kinds are served of {', '.join(begun)}, which is not enough to switch." if begun else ""
    listed = textwrap.fill(", ".join(f"{name} {packages[name]}" for name in others) + ".", 120)
    print(
        PAGE.format(whole=len(whole), packages=len(packages), rows="\n".join(rows), begun=some, others=listed), end=""
    )


if __name__ == "__main__":
    main()
