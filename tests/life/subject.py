"""The object that leads a life: what is wanted of it, and how AWS is seen to agree."""

import copy
from collections.abc import Callable

from life.example import Example, Script, filled
from life.needs import Needs
from life.simulation import SETTINGS, Simulation, condition, unsettled
from life.values import blocks_at, matching, merged, mismatches, values_at, without
from rig.declarations import declarations
from rig.managed import EXTERNAL_NAME, edit, external_name

OWN_TAGS = ("crossplane-", "trimtab-")


def _tags_in(tree: dict) -> dict:
    """A classic kind has them as a list."""
    tags = tree.get("tags") or {}
    tags = tags if isinstance(tags, dict) else {tag["key"]: tag.get("value", "") for tag in tags}
    return {key: value for key, value in tags.items() if not key.startswith(OWN_TAGS)}


def look(stepper, kind: str, name: str, identity: dict) -> dict | None:
    metadata = {"name": "observer", "uid": "observer", "annotations": {EXTERNAL_NAME: name}}
    spec = {"forProvider": identity, "managementPolicies": ["Observe"]}
    state = {"object": {"metadata": metadata, "spec": spec}, "memory": {}, "settings": SETTINGS | {"preview": True}}
    decision = stepper.order("decide", kind, **state)
    report = decision["report"]
    if "observed" not in report or not decision["status"].get("atProvider"):
        assert "does not exist" in report.get("problem", ""), report
        return None
    return merged(report["observed"], decision["status"]["atProvider"])


class Subject:
    """`world` is a Simulation or a Deployment. `spec` is the forProvider that is wanted at present."""

    def __init__(self, world, example: Example):
        self.world, self.aws, self.kube, self.kind = world, world.aws, world.kube, example.kind
        world.configure(self.kind, "default")
        self.known = Needs(world, example).known
        self.secrets = example.secrets
        for secret in self.secrets:
            self.kube.apply(secret)
        self.obj = filled(example.manifest, self.known)
        self.spec = self.obj["spec"]["forProvider"]
        raw = vars(example.script)
        self.script = Script(**filled(raw | {"needs": {}}, self.known))
        self.schema = world.stepper.spec_schema(self.kind)["properties"]["forProvider"]
        self.fields = {path: field for path, field in declarations()[self.kind].items() if path != "tags"}
        unreadable = [path for path, field in self.fields.items() if field.unreadable]
        self.unseen = {*unreadable, *matching(self.fields, " ".join(self.script.notShown))}
        self.changed: set[str] = set()
        """The paths whose values AWS has been seen to change in place."""
        self.witness: Callable[[str], dict] | None = None
        """Given the external name, it returns some of the resource's fields as boto3 sees them."""

    # ---- The object ----

    def get(self) -> dict:
        return self.kube.get(self.obj)

    def name(self) -> str:
        return external_name(self.get())

    def manifest(self, name: str | None = None, **spec: object) -> dict:
        metadata = self.obj["metadata"] | ({"annotations": {EXTERNAL_NAME: name}} if name else {})
        return self.obj | {"metadata": metadata, "spec": self.obj["spec"] | {"forProvider": self.spec} | spec}

    def create(self, name: str | None = None, **spec: object) -> None:
        self.kube.create(self.manifest(name, **spec))

    def patch(self, change: dict) -> None:
        self.spec = merged(self.spec, change)
        self.kube.patch(self.obj, edit(**change))

    def delete(self) -> None:
        self.kube.delete(self.obj)
        self.world.wait(self.obj, lambda obj: ["it has not gone"] if obj else [])

    def orphan(self) -> None:
        self.kube.patch(self.obj, {"spec": {"deletionPolicy": "Orphan"}})
        self.delete()

    def with_tags(self, tags: dict) -> dict:
        """A merge patch that gives the kind these tags and no others, if it has tags."""
        if "tags" not in self.schema["properties"]:
            return {}
        if self.schema["properties"]["tags"]["type"] == "array":
            return {"tags": [{"key": key, "value": value} for key, value in tags.items()]}
        return {"tags": dict.fromkeys(_tags_in(self.spec)) | tags}

    def resolved(self, obj: dict) -> dict:
        """The spec with each reference replaced by the value that trimtab has written beside it."""
        spec = copy.deepcopy(self.spec)
        for path, field in self.fields.items():
            outer, _, name = path.rpartition(".")
            for ours, theirs in zip(blocks_at(spec, outer), blocks_at(obj["spec"]["forProvider"], outer), strict=False):
                if field.reference and ours.pop(field.reference, None):
                    ours[name] = theirs[name]
        return spec

    # ---- AWS ----

    def identity(self, *, keys: bool = True) -> dict:
        """What an object that only observes needs beside the external name. Some names are only a hash of the keys."""
        names = ["region", *self.schema.get("required", []), *self.script.importFields]
        names += [path for path, field in self.fields.items() if field.key and keys]
        return {name: self.spec[name] for name in names if name in self.spec}

    def look(self, name: str, identity: dict | None = None) -> dict | None:
        """The resource as a new object finds it that knows only its name, or None if there is none."""
        return look(self.world.stepper, self.kind, name, self.identity() if identity is None else identity)

    def comparable(self, tree, outer: str = ""):
        """The part of a spec that AWS shows: no tags, references, Secrets or fields that only steer trimtab."""
        if isinstance(tree, list):
            return [self.comparable(item, outer) for item in tree]
        fields = {name: self.fields.get(outer + name) for name in tree if outer + name not in self.unseen}
        return {
            name: self.comparable(tree[name], f"{outer}{name}.") if field.type == "block" else tree[name]
            for name, field in fields.items()
            if field and outer + name != "region" and tree[name] is not None
        }

    def differences(self, found: dict) -> list:
        wrong = mismatches(self.comparable(self.spec), found)
        if self.spec.get("tags") and _tags_in(found) != _tags_in(self.spec):
            wrong.append(("tags", _tags_in(self.spec), _tags_in(found)))
        return wrong

    def testimony(self, name: str) -> list:
        if not self.witness:
            return []
        seen = self.witness(name)
        return self.differences({field: value for field, value in self.spec.items() if field not in seen} | seen)

    def converge(self, further=lambda obj, found: [], *, patient: bool = False, exact: bool = True) -> dict:
        """Waits until the object is Ready and AWS is as wanted, and returns what AWS shows.

        Unless `patient`, a failure that Synced reports on the way fails the test. For a field that an import
        does not see, the object's own status stands in.
        """
        found = None

        def faults(obj: dict) -> list:
            nonlocal found
            synced = condition(obj, "Synced")
            current = synced.get("observedGeneration") == obj["metadata"]["generation"]
            assert patient or not (current and " failed: " in synced.get("message", "")), f"{synced}\n{self.spec}"
            if waiting := unsettled(obj):
                return waiting
            found = self.look(external_name(obj))
            if found is None:
                return ["the external name names nothing"]
            own = obj["status"]["atProvider"]
            found |= {name: own.get(name) for name in {path.partition(".")[0] for path in self.unseen}}
            if not exact:
                return further(obj, found)
            # With a cluster, the status that was read may be older than what AWS shows.
            assert patient or self.witness or not self.differences(found), "the object says that it is settled"
            return self.differences(found) or further(obj, found) or self.testimony(external_name(obj))

        self.world.wait(self.obj, faults)
        return found

    def note_changes(self, before: tuple[dict, dict], found: dict) -> None:
        """`before` is an earlier spec and what AWS showed then."""
        for path in self.fields.keys() - self.changed:
            old, new = ([v for v in values_at(spec, path) if v not in ("", [], {})] for spec in (before[0], self.spec))
            if old != new and (path in self.unseen or values_at(before[1], path) != values_at(found, path)):
                self.changed.add(path)

    def other_cluster(self) -> Simulation:
        return Simulation(self.world.stepper, own=True)

    def interfere(self, change: dict | None) -> None:
        """Changes the resource behind the object's back, or with None deletes it, through a copy in another cluster."""
        with self.world.looking_away():
            other, copied = self.other_cluster(), self.get()
            other.kube.plant(copied | {"spec": without(copied["spec"], ["writeConnectionSecretToRef"])})
            for secret in self.secrets:
                other.kube.plant(self.kube.get(secret))
            if change is None:
                other.kube.delete(copied)
                other.wait(copied, lambda obj: ["the copy has not gone"] if obj else [])
            else:
                other.kube.patch(copied, edit(**change))
                other.wait(copied, unsettled)
            assert other.history(), f"{change} changes nothing"
