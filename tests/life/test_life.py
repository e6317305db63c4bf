"""Every kind's life, against the step function in virtual time."""

import pytest

from life.events import Overheard
from life.example import examples
from life.life import Life
from life.stepper import Stepper
from rig import policy
from rig.declarations import declarations


def test_every_kind_has_an_example():
    assert sorted(examples()) == sorted(declarations())


@pytest.mark.parametrize("kind", examples())
def test_life(kind, aws):
    with Stepper(aws) as stepper:
        life = Life(world := Overheard(stepper), examples()[kind])
        aws.actions.clear()  # those of its prerequisites
        life.lead()
        world.assert_heard(kind)
    assert policy.forbidden(aws.actions, kind) == []
