"""The steps of a life. Each starts and ends converged, or with no object."""

from collections.abc import Callable

from life import unset
from life.example import Example
from life.simulation import condition, unsettled
from life.subject import Subject
from life.values import matching, merged, mismatches
from rig import backup
from rig.front import REGION
from rig.managed import EXTERNAL_NAME, edit, external_name

TAGS = {"team": "web", "stage": "test"}


def check_reasons(missing: set[str], reasons: dict[str, str], advice: str) -> None:
    """Each path needs a reason, and each reason a path."""
    assert sorted(missing - set(matching(missing, " ".join(reasons)))) == [], advice
    stale = [glob for globs in reasons for glob in globs.split() if not matching(missing, glob)]
    assert stale == [], "these need no reason"


class Life(Subject):
    region = REGION

    def __init__(self, world, example: Example):
        super().__init__(world, example)
        self.spec = merged(self.spec, self.with_tags(TAGS))
        self.listed = self.script.listed and not self.kind.endswith(".aws.crossplane.io")
        self.base: dict = {}
        """The example's forProvider, with values in place of its references and its `start` laid over it."""
        self.create_action: str | None = None
        """The call that makes the resource, or a setting's first. None where a delete only lets go of it."""
        self.others: set[str] = set()
        self.others = self.present()

    def steps(self) -> dict[str, Callable[[], None]]:
        """By name, in their order."""
        steps = [
            *(self.first_create, self.quiet, self.first_delete, self.unset, self.lost_reply, self.kill, self.begin),
            *(self.change, self.rotate, self.drift, self.restore, self.recreate, self.replace, self.namesake),
            *(self.import_, self.last_delete, self.coverage),
        ]
        return {step.__name__.rstrip("_").replace("_", "-"): step for step in steps}

    def lead(self) -> None:
        named = self.steps()
        assert self.script.skip.keys() <= named.keys(), f"the steps are {list(named)}"
        for name, step in named.items():
            self.aws.forget_calls()
            try:
                if name not in self.script.skip:
                    step()
            except AssertionError as failure:
                failure.add_note(f"in the step {name!r}")
                raise

    def new_resources(self) -> set[str]:
        """The names of those that `trimtab import` finds, and that were not there before the life began."""
        return {each["name"] for each in self.candidates() if each["name"] not in self.others and self.counts(each)}

    def candidates(self) -> list[dict]:
        return self.world.stepper.candidates(self.kind, self.region) if self.listed else []

    def look_at(self, candidate: dict) -> dict | None:
        region = {"region": self.region} if "region" in self.spec else {}
        return self.look(candidate["name"], region | candidate["spec"])

    def counts(self, candidate: dict) -> bool:
        return bool(self.look_at(candidate))

    def present(self) -> set[str]:
        """The names of the resources that are there before the life begins."""
        return self.new_resources()

    def assert_one_resource(self) -> None:
        assert not self.listed or self.script.remains or len(self.new_resources()) == 1

    def assert_made_once(self, times: int = 1) -> None:
        """A create that is sent again, and gives the same result, has made nothing more."""
        calls = self.aws.writes(self.create_action, executed=True)
        assert len({repr((call.params, call.result)) for call in calls}) == times, calls
        self.assert_one_resource()

    def assert_no_write(self) -> None:
        self.world.rest(self.obj)
        assert self.aws.writes() == []

    def end(self) -> None:
        """Deletes the object, and with it the resource."""
        name, identity = self.name(), self.identity()
        self.delete()
        self.assert_ended(name, identity)

    def assert_ended(self, name: str, identity: dict) -> None:
        if self.script.remains:
            assert self.look(name, identity), "it does not remain"
        else:
            assert self.look(name, identity) is None
            assert self.new_resources() == set()

    def first_create(self) -> None:
        """The manifest as it stands, with its references."""
        self.world.history()
        self.create()
        obj = self.world.wait(self.obj, unsettled)
        self.spec = self.resolved(obj)
        self.converge()
        calls = self.world.history()
        creates = [call["action"] for call in calls if call["purpose"] == "create"]
        self.create_action = next(iter(creates or [call["action"] for call in calls]), None)
        assert len(creates) <= 1
        self.assert_one_resource()
        self.check_status()

    def check_status(self) -> None:
        status = self.world.stepper.stored_version(self.kind)["schema"]["openAPIV3Schema"]["properties"]["status"]
        shown = status["properties"]["atProvider"].get("properties", {})
        wanted = {name: value for name, value in self.comparable(self.spec).items() if name in shown}
        assert mismatches(wanted, self.get()["status"]["atProvider"]) == []

    def quiet(self) -> None:
        self.world.assert_quiet(self.obj)

    def first_delete(self) -> None:
        name, identity = self.name(), self.identity()
        self.end()
        if self.script.remains and self.aws.writes(executed=True):
            assert self.differences(self.look(name, identity)), "the delete has not reset it"
        elif self.script.remains:
            self.create_action = None
        self.base = self.spec = merged(self.spec, self.script.start)

    def unset(self) -> None:
        cleared = unset.empty_and_remove(self)
        check_reasons(unset.clearable(self) - cleared, self.script.notCleared, "add a sample, or say why in notCleared")

    def lost_reply(self) -> None:
        if not self.create_action:
            return
        with self.aws.lose_reply(self.create_action) as lost:
            self.create()
            self.world.wait(self.obj, lambda _: [] if lost.hits else ["no create is sent"])
        self.converge(patient=True)
        self.assert_made_once()
        self.end()

    def kill(self) -> None:
        """The planner dies before it hears of the create, and its journal is lost."""
        if not self.create_action:
            return
        self.world.kill_during(self.create_action, self.create, self.obj)
        self.converge(patient=True)
        self.assert_made_once()

    def begin(self) -> None:
        """Makes the object that the later steps share, unless the last step has left one."""
        if not self.get():
            self.create()
            self.converge()

    def change(self) -> None:
        found = self.converge()
        self.world.history()
        retag = self.with_tags({"team": "data", "empty": ""})
        for change in [*self.script.changes, *([retag] if retag else [])]:
            before, writes = (self.spec, found), len(self.aws.writes())
            self.patch(change)
            self.world.assert_drift(self.obj, shown=True)
            found = self.converge()
            self.world.assert_drift(self.obj, shown=False)
            assert len(self.aws.writes()) > writes, f"{change} changes nothing"
            self.note_changes(before, found)
        assert {call["purpose"] for call in self.world.history()} <= {"update"}
        self.assert_one_resource()
        self.world.assert_quiet(self.obj)

    def rotate(self) -> None:
        """A new value in a Secret that the spec refers to reaches AWS."""
        for secret in [each for each in self.secrets if repr(each["metadata"]["name"]) in repr(self.spec)]:
            for key, old in secret["stringData"].items():
                self.kube.patch(secret, {"stringData": {key: f"{old}-2"}})
                self.wait_until_sent(f"{old}-2")

    def wait_until_sent(self, text: str) -> None:
        def faults(*_: dict) -> list[str]:
            sent = any(text in repr(call.params) for call in self.aws.writes(executed=True))
            return [] if sent else [f"{text} is not sent"]

        self.converge(faults)

    def drift(self) -> None:
        for change in [*self.script.drifts, *filter(None, [self.with_tags({"stray": "yes"})])]:
            self.aws.forget_calls()
            self.interfere(change)
            self.converge(lambda obj, found: [] if self.aws.writes(executed=True) else ["nothing is mended"])
        self.assert_one_resource()

    def restore(self) -> None:
        """The cluster and the journal are lost, and the object comes back from a backup."""
        name, saved = self.name(), backup.manifest(self.get())
        self.orphan()
        self.world.lose_state()
        backup.restore(self.kube, [saved])
        self.converge()
        assert self.name() == name
        self.assert_no_write()

    def recreate(self) -> None:
        if not self.create_action:
            return
        self.interfere(None)
        if self.script.purchase:
            self.wait_for_complaint(f"trimtab/replace: {self.name()}")
            assert self.aws.writes() == []
            self.kube.patch(self.obj, {"metadata": {"annotations": {"trimtab/replace": self.name()}}})
        self.converge(lambda obj, found: [] if self.aws.writes(executed=True) else ["nothing is made"])
        self.assert_one_resource()

    def replace(self) -> None:
        """There and back again."""
        if not self.script.replaced:
            return
        for change in (self.script.immutable, {name: self.spec.get(name) for name in self.script.immutable}):
            old, identity = self.name(), self.identity()
            self.patch(change)
            self.converge(
                lambda obj, found, old=old, key=identity: ["the old one is there"] if self.look(old, key) else []
            )
            assert self.name() != old
        self.assert_one_resource()

    def namesake(self) -> None:
        """To an object of another ProviderConfig the resource is a stranger's. To the same manifest it is its own."""
        name = self.name()
        self.orphan()
        self.world.configure(self.kind, "other")
        self.create(providerConfigRef={"name": "other"})
        refused = self.wait_for_complaint(f"{EXTERNAL_NAME} to {name}")
        assert (external_name(refused), condition(refused, "Ready")["status"]) == (None, "False")
        self.delete()
        self.create(None if isinstance(self.spec.get("tags"), dict) else name)
        self.converge()
        assert self.name() == name
        assert self.aws.writes() == []

    def wait_for_complaint(self, words: str) -> dict:
        def faults(obj: dict) -> list[str]:
            return [] if words in condition(obj, "Synced").get("message", "") else [f"Synced lacks {words!r}"]

        return self.world.wait(self.obj, faults)

    def import_(self) -> None:
        name = self.name()
        spelling = (self.script.importName or "{name}").format(name=name)
        self.orphan()
        if self.listed:
            assert {name, spelling} & set(self.world.listed(self.kind, self.region))
        self.create(spelling, forProvider=self.identity(keys=False), managementPolicies=["Observe"])
        observing = self.world.wait(self.obj, unsettled)
        # To a classic SecurityGroup, no rules in the spec means that there should be none.
        if self.kind != "SecurityGroup.ec2.aws.crossplane.io":
            reason = condition(observing, "UpToDate")["reason"]
            assert reason != "UpdateRestricted", "what the spec leaves out is no drift"
        self.check_status()
        self.delete()
        self.create(name)
        self.world.assert_drift(self.obj, shown=False)
        self.converge()
        assert self.name() == name
        self.assert_no_write()

    def last_delete(self) -> None:
        """A change that needs a new resource is only reported, and does not hold a delete up."""
        if self.script.immutable:
            [(path, new, old)] = mismatches(self.script.immutable, self.spec)
            if self.script.replaced:
                self.kube.patch(self.obj, {"metadata": {"annotations": {"trimtab/replace": "never"}}})
            self.kube.patch(self.obj, edit(**self.script.immutable))
            refused = self.wait_for_complaint("trimtab/replace")
            for part in (path.rpartition(".")[2], old, new):
                assert str(part).lower() in condition(refused, "Synced")["message"].lower()
            assert condition(refused, "Ready")["status"] == "True"
            assert self.aws.writes() == []
        self.world.history()
        self.end()
        assert [call for call in self.world.history() if call["purpose"] != "delete"] == []

    def coverage(self) -> None:
        mutable = {path for path, field in self.fields.items() if not field.fixed and field.type != "block"}
        check_reasons(mutable - self.changed, self.script.notChanged, "add a change, or say why in notChanged")
