"""Runs `trimtab import`, and holds every run to its summary."""

import re
from dataclasses import dataclass

import yaml

from rig.front.control import REGION


@dataclass
class Import:
    manifests: list[dict]
    left_out: dict[str, dict[str, int]]
    """By reason, and then by Kind.service."""
    not_listed: dict[str, list[str]]
    """By reason: the kinds or services that its line names."""
    stderr: str


def _section(stderr: str, heading: str) -> tuple[list[int], list[tuple[int, str, list[str]]]]:
    found = re.search(rf"^trimtab import: {heading}\n((?:trimtab import:   .*\n)*)", stderr, re.MULTILINE)
    assert found, stderr
    *totals, lines = found.groups()
    rows = re.findall(r":   (\d+) ([^:\n]+)(?:: (.*))?", lines)
    return [int(total) for total in totals], [(int(count), reason, rest.split(", ")) for count, reason, rest in rows]


def run_import(trimtab, *flags, region=REGION, status=0) -> Import:
    done = trimtab.rehearse("import", "--region", region, *flags)
    assert done.returncode == status, done.stderr
    manifests = list(yaml.load_all(done.stdout, yaml.CSafeLoader))
    assert len({(obj["apiVersion"], obj["kind"], obj["metadata"]["name"]) for obj in manifests}) == len(manifests)

    (seen, printed, left), reasons = _section(done.stderr, r"(\d+) seen: (\d+) printed, (\d+) left out")
    left_out = {reason: {each.split()[1]: int(each.split()[0]) for each in kinds} for _, reason, kinds in reasons}
    assert (printed, seen) == (len(manifests), printed + left), done.stderr
    assert left == sum(count for count, _, _ in reasons) == sum(sum(kinds.values()) for kinds in left_out.values())

    (kinds, listed, skipped), reasons = _section(done.stderr, r"(\d+) kinds: (\d+) listed, (\d+) not listed")
    assert kinds - listed == skipped == sum(count for count, _, _ in reasons), done.stderr
    return Import(manifests, left_out, {reason: names for _, reason, names in reasons}, done.stderr)


def imported(trimtab, *flags, region=REGION) -> list[dict]:
    return run_import(trimtab, *flags, region=region).manifests
