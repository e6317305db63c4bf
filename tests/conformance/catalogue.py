"""The classes of kinds.yaml."""

import functools
from pathlib import Path

import yaml

OPTIONAL = {
    "costly": "costs money",
    "public": "makes something public",
    "lasting": "cannot be removed at once",
}


@functools.cache
def table() -> dict:
    return yaml.safe_load(Path(__file__).with_name("kinds.yaml").read_text())


def names(group: dict[str, str]) -> list[str]:
    """The examples' names, from a mapping of a service to words."""
    return [f"{service}/{word}" for service, words in group.items() for word in words.split()]


@functools.cache
def classes() -> dict[str, list[str]]:
    """By the example's name: "free", keys of OPTIONAL, or the reason why it never runs."""
    found: dict[str, list[str]] = {}
    for title, group in ({title: table()[title] for title in ("free", *OPTIONAL)} | table()["never"]).items():
        for name in names(group):
            found.setdefault(name, []).append(title)
    return found


def objection(name: str, also: frozenset[str]) -> str | None:
    """Why the example may not be made, as words to follow its name."""
    titles = classes().get(name, ["has not been classified"])
    if never := [title for title in titles if title != "free" and title not in OPTIONAL]:
        return never[0]
    lacking = [title for title in titles if title in OPTIONAL.keys() - also]
    return f"{' and '.join(map(OPTIONAL.get, lacking))} (--also {','.join(lacking)})" if lacking else None


def adjustments(name: str) -> dict:
    return table()["adjust"].get(name, {})
