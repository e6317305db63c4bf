"""One kind's life in an account that is shared with others, and whose reads may lag."""

import traceback
from collections.abc import Callable

from conformance.world import World
from life import unset
from life.example import Example
from life.life import Life
from life.simulation import SETTINGS

NOT_ABOUT_AWS = {"coverage": "it checks the example, and not AWS"}


class AccountLife(Life):
    def __init__(self, world: World, example: Example, region: str):
        self.region = region
        super().__init__(world, example)

    def other_cluster(self) -> World:
        world = self.world
        return World(world.stepper, world.ledger, world.fence, world.patience, own=True)

    def present(self) -> set[str]:
        """Of the account's own resources the names are enough, so they are not read."""
        return {each["name"] for each in self.candidates() if not self.world.fence.encloses(each) or self.look_at(each)}

    def counts(self, candidate: dict) -> bool:
        """Others make resources meanwhile."""
        found = self.look_at(candidate)
        return bool(found) and self.world.fence.encloses([candidate, found])

    def eventually(self, check: Callable, *args: object):
        link = self.world.stepper
        deadline = link.now() + self.world.patience
        while True:
            try:
                return check(*args)
            except AssertionError:
                if link.now() > deadline:
                    raise
            link.wait_until(link.now() + SETTINGS["poll"])

    def candidates(self) -> list[dict]:
        return self.eventually(super().candidates)

    def look(self, name: str, identity: dict | None = None) -> dict | None:
        return self.eventually(super().look, name, identity)

    def assert_one_resource(self) -> None:
        self.eventually(super().assert_one_resource)

    def assert_ended(self, name: str, identity: dict) -> None:
        self.eventually(super().assert_ended, name, identity)

    def converge(self, *args, **options) -> dict:
        """AWS refuses some calls until an earlier one has spread, so only a failure that lasts counts."""
        return super().converge(*args, **options | {"patient": True})

    def unset(self) -> None:
        """The adapted example may lack samples, so it is not asked to cover every field."""
        unset.empty_and_remove(self)


def _failure(error: Exception, errors: list[dict]) -> dict:
    frame = traceback.extract_tb(error.__traceback__)[-1]
    said = str(error) if isinstance(error, AssertionError) else repr(error)
    distinct = list({repr(each): each for each in errors}.values())
    return {"outcome": "failed", "check": f"{frame.name}: {said or frame.line}", "awsErrors": distinct[-5:]}


def lead(world: World, example: Example, region: str, steps: dict[str, dict]) -> None:
    """Adds each step's result to `steps` as it goes. Each step builds on the last, so a failure ends the life."""
    link, name = world.stepper, "prerequisites"
    skipped = NOT_ABOUT_AWS | example.script.skip
    remaining: dict[str, Callable] = {}
    try:
        steps[name] = {"outcome": "interrupted"}
        life = AccountLife(world, example, region)
        steps[name], remaining = {"outcome": "passed"}, life.steps()
        for name, step in remaining.items():
            link.aws.forget_calls()
            link.errors, orders = [], link.orders
            steps[name] = {"outcome": "interrupted"}
            if name not in skipped:
                step()
            reason = skipped.get(name, "there is nothing for it to do")
            steps[name] = {"outcome": "passed"} if link.orders > orders else {"outcome": "skipped", "reason": reason}
    except (AssertionError, LookupError, TypeError, ValueError, AttributeError) as error:
        steps[name] = _failure(error, link.errors)
        for later in remaining:
            steps.setdefault(later, {"outcome": "skipped", "reason": f"{name} has failed"})
