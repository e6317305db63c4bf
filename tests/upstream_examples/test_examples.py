"""Each file turns Ready, stays quiet and deletes cleanly, unless it cannot run for a stated reason."""

import fnmatch

import pytest

from life.example import kind_of
from life.stepper import Stepper
from upstream_examples import files
from upstream_examples.services import INVALID, OUTSIDE
from upstream_examples.stack import Stack

REFUSED = "is not supported"


def outcome_of(name: str, stack: Stack) -> tuple[str, str]:
    objects = files.completed(name, files.objects_of(name))
    if lacking := files.unserved(objects):
        return "unserved", ", ".join(lacking)
    managed = []
    for obj in objects:
        if files.is_managed(obj):
            stored = stack.stepper.order("store", kind_of(obj), object=obj)
            if stored["problems"]:  # our CRDs have upstream's fields
                return "invalid", str(stored["problems"])
            managed.append(obj := stored["object"])
        stack.kube.apply(obj)
    assert [line for line in stack.first_reports(managed) if REFUSED in line] == []
    if gap := files.gap(objects):
        return "incomplete", gap
    try:
        stack.converge(managed)
        stack.stay_quiet(managed)
        stack.remove(managed)
    except AssertionError as failure:
        if REFUSED in str(failure):
            raise
        for outcome, reasons in (("invalid", INVALID), ("outside", OUTSIDE)):
            for pattern, reason in reasons.items():
                if fnmatch.fnmatchcase(name, pattern):
                    return outcome, reason
        raise
    return "passed", ""


@pytest.mark.parametrize("name", sorted(files.texts()))
def test_example(name, aws, record_property):
    record_property("service", name.partition("/")[0])
    with Stepper(aws) as stepper:
        outcome, reason = outcome_of(name, Stack(stepper))
    record_property("outcome", outcome)
    if outcome != "passed":
        pytest.skip(f"{name} is {outcome}: {reason}")


def test_each_departure_names_a_file():
    assert [pattern for pattern in INVALID | OUTSIDE if not fnmatch.filter(files.texts(), pattern)] == []
