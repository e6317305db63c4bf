"""The report, which is meant to be sent to strangers. Every text in it passes through `scrubbed`."""

import json
import platform
import re
import subprocess
from collections.abc import Iterable
from pathlib import Path

from rig.process import ROOT
from rig.product import default_bin

LONGEST_TEXT = 2000
PRIVATE = {
    r"(?i)(encoded authorization failure message:?|canonical string|string-to-sign)(?s:.*)": r"\1 <removed>",
    r"(?<!\d)\d{12}(?!\d)": "<account>",
    r"\bA[A-Z]{2}A[A-Z0-9]{12,}\b": "<key>",
    r"[\w.+=-]{1,64}@[\w-]+(\.[\w-]+)+": "<address>",
    r"\b(o|ou|p|r)-[a-z0-9]{8,32}\b": "<organization>",
    r"\b[0-9a-f]{64}\b": "<owner>",
}
ARN = re.compile(r"(arn(?::|%3A)aws[\w-]*(?::|%3A)[\w-]+)(?::|%3A)[^\s\"'\\]+")


def scrubbed(tree, run: str, private: Iterable[str]):
    """Of an ARN only the service stays, unless it has the run's id: others name the account's users and resources."""
    if isinstance(tree, dict):
        return {name: scrubbed(value, run, private) for name, value in tree.items()}
    if isinstance(tree, list):
        return [scrubbed(item, run, private) for item in tree]
    if not isinstance(tree, str):
        return tree
    text = ARN.sub(lambda arn: arn[0] if run in arn[0] else f"{arn[1]}:<removed>", tree)
    for word in sorted(private, key=len, reverse=True):
        whole = re.escape(word) if len(word) > 11 else rf"(?<![^\W_]){re.escape(word)}(?![^\W_])"
        text = re.sub(whole, "<removed>", text)
    for pattern, replacement in PRIVATE.items():
        text = re.sub(pattern, replacement, text)
    return text[:LONGEST_TEXT]


def _output(*argv: object) -> str:
    try:
        return subprocess.run(argv, capture_output=True, text=True, cwd=ROOT).stdout.strip() or "unknown"
    except OSError:
        return "unknown"


def versions() -> dict:
    return {
        "trimtab": _output(default_bin() / "trimtab", "--version").removeprefix("trimtab "),
        "commit": _output("git", "describe", "--always", "--dirty", "--abbrev=8"),
        "libcurl": _output("pkg-config", "--modversion", "libcurl"),
        "python": platform.python_version(),
    }


def write(path: Path, report: dict, private: Iterable[str]) -> None:
    """Only what AWS or a check has said is scrubbed, so that a user named "passed" spoils no outcome."""

    def clean(tree, key: str = ""):
        if key in ("check", "awsErrors", "left"):
            return scrubbed(tree, report["run"], private)
        return {name: clean(value, name) for name, value in tree.items()} if isinstance(tree, dict) else tree

    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f"{path.name}.new")
    draft.write_text(json.dumps(clean(report), indent=2) + "\n")
    draft.replace(path)
