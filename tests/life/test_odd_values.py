"""Values that nobody would mean get a condition from every kind, and never stop the step or a delete.

tests/e2e/test_odd_objects.py does the same through all stages, for the default kinds. ODD_SEEDS=FIRST:END gives both
other seeds.
"""

import pytest

from e2e.oddities import SEEDS, Inventor
from life.example import examples
from life.simulation import Simulation, condition
from life.stepper import Stepper
from life.values import merged

EACH = 4


def odd_objects(stepper: Stepper, kind: str, seed: int) -> list[dict]:
    """Half are the kind's example with some odd values laid over it, and so get further."""
    manifest, found = examples()[kind].manifest, []
    schema = stepper.spec_schema(kind)["properties"]["forProvider"]
    for number in range(EACH):
        inventor = Inventor(f"{kind} {seed} {number}")
        inventor.tame, inventor.bulk = True, False  # the watcher stops the others
        usual = {k: v for k, v in manifest["spec"]["forProvider"].items() if not k.endswith(("Ref", "Refs"))}
        values = merged(usual if number % 2 else {}, inventor.value(schema))
        if kind.startswith("Default"):  # it takes over what is there, and the test refuses that one's delete
            values.pop("forceDestroy", None)
        obj = manifest | {"metadata": {"name": f"odd-{seed}-{number}"}, "spec": {"forProvider": values}}
        if not stepper.order("store", kind, object=obj)["problems"]:
            found.append(obj)
    return found


@pytest.mark.parametrize("service", sorted({kind.split(".")[1] for kind in examples()}))
def test_whatever_the_schema_allows_gets_a_condition(service, aws):
    # An emulator cannot stand such values, and nothing that they could make is wanted.
    aws.fail("*", "ValidationError", 400, times=None, when=lambda call: call.write)
    kinds, tried = [kind for kind in examples() if kind.split(".")[1] == service], 0
    with Stepper(aws) as stepper:
        for obj in (obj for kind in kinds for seed in SEEDS for obj in odd_objects(stepper, kind, seed)):
            world, tried = Simulation(stepper), tried + 1
            world.kube.create(obj)
            world.wait(obj, lambda now: [] if condition(now, "Synced") else ["it has no Synced condition"])
            world.kube.delete(obj)
            world.wait(obj, lambda now: ["it is not gone"] if now else [])
    aws.crashes.clear()
    assert tried >= len(kinds) * EACH / 2
