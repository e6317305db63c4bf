import pytest

from life.example import examples, load
from life.life import Life
from life.simulation import Simulation
from life.stepper import Stepper
from life.subject import Subject


@pytest.fixture
def subject(aws):
    """Gives an example's object, not yet made, with its prerequisites and with values for its references."""
    with Stepper(aws) as stepper:

        def prepare(name: str) -> Subject:
            it = Subject(Simulation(stepper), load(name))
            it.spec = it.resolved(it.world.written_back(it.obj))
            it.kube.delete(it.obj)
            aws.forget_calls()
            stepper.forget_reads()
            return it

        yield prepare


@pytest.fixture
def made(aws):
    """Makes a kind's example, with a patch."""
    with Stepper(aws) as stepper:

        def make(kind: str, **change: object) -> Life:
            life = Life(Simulation(stepper), examples()[kind])
            life.spec = {name: value for name, value in (life.spec | change).items() if value is not None}
            life.create()
            life.converge()
            aws.forget_calls()
            return life

        yield make
