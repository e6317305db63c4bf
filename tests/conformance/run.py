"""A run: the plan for some services, and its lives one after another, each followed by its cleaning."""

import datetime
import secrets
from collections.abc import Callable
from pathlib import Path

from conformance import cleanup, report, trial
from conformance.account import Account, Refusal
from conformance.adapt import LeftOut, Plan, adapt
from conformance.ledger import Ledger
from conformance.link import Link
from conformance.world import Fence, World
from life.example import Example, examples


def choose(words: list[str]) -> list[Example]:
    """Each word is a service, or a kind such as Queue.sqs."""
    chosen = {}
    for word in words:
        found = [
            e for e in examples().values() if word == e.name.split("/")[0] or e.kind in (word, f"{word}.aws.upbound.io")
        ]
        if not found:
            services = sorted({example.name.split("/")[0] for example in examples().values()})
            raise Refusal(f"{word!r} is no service, and no kind such as Queue.sqs. The services: {', '.join(services)}")
        chosen |= {example.kind: example for example in found}
    return list(chosen.values())


class Run:
    def __init__(self, account: Account, chosen: list[Example], also: frozenset[str], patience: int):
        self.account, self.patience = account, patience
        self.id = "tt" + "".join(secrets.choice("abcdefghjkmnpqrstuvwxyz") for _ in range(8))
        self.plans: list[Plan] = []
        self.kinds: dict[str, dict] = {}
        """The report's part for each kind."""
        self.left: list[tuple[dict, str]] = []
        self._also, self._began = also, datetime.datetime.now(datetime.UTC)
        for number, example in enumerate(chosen):
            try:
                self.plans.append(adapt(example, account, f"{self.id}{number:03}", also))
                self.kinds[example.kind] = {"outcome": "skipped", "reason": "The run ended before it"}
            except LeftOut as why:
                self.kinds[example.kind] = {"outcome": "skipped", "reason": str(why)}

    def lead(self, plan: Plan, ledger: Ledger, connect: Callable[[Account], Link] = Link) -> dict:
        """Returns the kind's part of the report. After an exception, what it has made is still there."""
        result = self.kinds[plan.example.kind] = {"outcome": "interrupted", "steps": {}, "omitted": plan.omitted}
        with connect(self.account) as link:
            world = World(link, ledger, Fence(plan.mark), self.patience)
            trial.lead(world, plan.example, self.account.region, result["steps"])
        failed = any(step["outcome"] == "failed" for step in result["steps"].values())
        result["outcome"] = "failed" if failed else "passed"
        with connect(self.account) as link:
            self.left += cleanup.clean(link, ledger, self.patience, plan.mark)
        return result

    def write_report(self, path: Path, ledger: Ledger) -> None:
        reasons = {cleanup.describe(entry): why for entry, why in self.left}
        left = dict.fromkeys(map(cleanup.describe, ledger.entries()))
        whole = {
            "format": 1,
            "run": self.id,
            "began": self._began.strftime("%FT%TZ"),
            "against": "another endpoint" if self.account.endpoint else "AWS",
            "region": self.account.region,
            "also": sorted(self._also),
            "versions": report.versions(),
            "kinds": self.kinds,
            "left": [{"resource": name, "reason": reasons.get(name, "its cleaning did not end")} for name in left],
        }
        values = [value for plan in self.plans for value in plan.secret_values()]
        report.write(path, whole, {*self.account.private, *values, *(repr(value)[1:-1] for value in values)} - {""})
