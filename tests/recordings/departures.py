"""The recorded resources that do not pass, and why. Any other that does not fails the test."""

import re
from typing import NamedTuple

from recordings.resources import Resource

INCOMPLETE = "incomplete"  # the recording was edited, or lacks a reply that AWS would have given
WAITING = "waiting"  # it is imported and fits, but the plan only waits, so it shows no comparison
LIMIT = "limit"  # trimtab does not serve such a resource


class Departure(NamedTuple):
    kind: str
    problem: str  # a regular expression
    cause: str
    reason: str
    recordings: str = ""  # a regular expression for their names


NOT_PRINTED = "import: it was not printed"
COMMON = [
    Departure("*", "^wait: ", WAITING, "AWS was at work on it"),
]


def cause(departures: list[Departure], kind: str, resource: Resource, problem: str) -> str | None:
    for known in departures:
        if (
            known.kind in (kind, "*")
            and re.search(known.problem, problem)
            and re.search(known.recordings, resource.recording.name)
        ):
            return known.cause
    return None
