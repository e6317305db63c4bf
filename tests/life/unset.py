"""What empty and removed fields mean, as the kind declares. unit/test_unset.c covers every field without AWS."""

import copy
import json

from life.example import Sample
from life.subject import Subject
from life.values import blocks_at, matching, merge_patch, merged, mismatches, values_at, without
from rig.managed import annotations, edit

EMPTY = {"string": "", "map": {}}


def clearable(subject: Subject) -> set[str]:
    return {path for path, field in subject.fields.items() if field.unset == "clear" and not field.fixed}


def empty_and_remove(life) -> set[str]:
    """Starts and ends with no object. Returns the paths that were seen to be cleared."""
    trial, obj = Trial(life), life.obj
    trial.give_empty_values()
    samples = [*trial.evident_samples(), *(Sample(**sample) for sample in life.script.samples)]
    made: dict = {}
    for sample in samples:
        if sample.made != made:
            trial.start_anew(sample)
            made = sample.made
        trial.run(sample)
    if samples:
        life.world.assert_quiet(life.obj)
    life.end()
    life.obj, life.spec = obj, life.base
    return trial.cleared


def _is_recorded(record, path: str, fields: dict, outer: str = "") -> bool:
    """Whether a binding's `set` has the path. The items of a list stand under labels."""
    name, _, rest = path.partition(".")
    entry = record.get(name, 0) if isinstance(record, dict) else 0
    if not rest or not isinstance(entry, dict):
        return entry != 0 and not rest
    items = entry.values() if fields[outer + name].list else [entry]
    return any(_is_recorded(item, rest, fields, f"{outer}{name}.") for item in items)


def _is_usual(values: list, first: list) -> bool:
    """AWS's own default document has more than one spelling."""
    return values == first or (bool(first) and all(str(value).startswith('{"') for value in values + first))


class Trial:
    """It gives the object's whole forProvider at each step."""

    def __init__(self, life):
        self.life, self.fields, self.clearable = life, life.fields, clearable(life)
        self.base = without(life.base, ["tags"])
        self.cleared: set[str] = set()
        self.found: dict = {}

    def send(self, spec: dict, how: str = "apply") -> None:
        life = self.life
        old, life.spec = life.spec, spec
        if how == "apply":
            life.kube.apply(life.manifest())
        else:
            life.kube.patch(life.obj, edit(**merge_patch(old, spec)))

    def change_to(self, spec: dict, how: str = "apply", further=lambda obj, found: []) -> None:
        before = (self.life.spec, self.found)
        self.send(spec, how)
        self.found = self.life.converge(further, exact=False)
        self.life.note_changes(before, self.found)

    def give_empty_values(self) -> None:
        """In a create they stand for none. Later they change nothing that AWS chooses."""
        life = self.life
        self.send(self.emptied(self.base, lambda _, present: not present))
        life.converge(exact=False)
        life.world.rest(life.obj)
        life.aws.forget_calls()
        self.send(self.emptied(life.spec, lambda field, _: field.unset == "aws"))
        self.found = life.converge(exact=False)
        life.assert_no_write()

    def emptied(self, spec: dict, chosen) -> dict:
        """The spec with an empty value in each chosen text, list and map, in the blocks that it has."""
        spec = copy.deepcopy(spec)
        for path, field in self.fields.items():
            outer, _, name = path.rpartition(".")
            empty = [] if field.list else EMPTY.get(field.type)
            for block in blocks_at(spec, outer) if empty is not None and not field.may_be_empty else ():
                if field.unset and chosen(field, name in block):
                    block[name] = empty
        return spec

    def evident_samples(self) -> list[Sample]:
        """The top-level switches, and the top-level fields that the example has a value for, less those in samples."""
        script, values = self.life.script, {}
        for path in sorted(self.clearable - set(matching(self.clearable, " ".join(script.notCleared)))):
            field = self.fields[path]
            if "." in path or field.type == "block" or any(path in sample["values"] for sample in script.samples):
                continue
            known = [change.get(path) for change in (self.base, *script.changes)]
            known += [not field.cleared] if field.type == "boolean" else []
            if usable := [value for value in known if value not in (None, "", [], {}, field.cleared)]:
                values[path] = usable[0]
        return [Sample(values=values)] if values else []

    def start_anew(self, sample: Sample) -> None:
        life = self.life
        life.end()
        life.obj = life.obj | {"metadata": {"name": sample.named or life.obj["metadata"]["name"]}}
        self.base = merged(without(life.base, ["tags"]), sample.made)
        self.send(self.base)
        self.found = life.converge()

    def run(self, sample: Sample) -> None:
        """Removes the sample's fields one by one by server-side apply, and then all at once by a merge patch."""
        start = merged(self.base, sample.beside)
        spec = merged(start, sample.values)
        kept = matching(self.clearable, " ".join(sample.kept))
        paths = [path for path in sorted(self.clearable) if values_at(sample.values, path) and path not in kept]
        outermost = [path for path in paths if not any(path.startswith(f"{other}.") for other in paths)]
        innermost = [path for path in paths if not any(other.startswith(f"{path}.") for other in paths)]
        before = (self.life.spec, self.found)
        self.change_to(start)
        usual = self.found
        self.change_to(spec, further=lambda _, found: mismatches(self.life.comparable(sample.values), found))
        self.life.note_changes(before, self.found)
        rounds = {"apply": [outermost] if sample.together else [[path] for path in innermost], "merge": [outermost]}
        for how, steps in rounds.items() if paths else ():
            self.set_values(spec, [path for step in steps for path in step], how)
            shown = self.found
            for step in steps:
                self.remove(step, shown, usual, how)
        self.cleared.update(paths)
        self.change_to(self.base, "merge", lambda _, found: self.life.differences(found))
        # Merge patches have taken fields over, which a later apply could then not remove.
        entries = self.life.get()["metadata"]["managedFields"]
        kept = [entry for entry in entries if (entry["manager"], entry["operation"]) != ("tests", "Update")]
        self.life.kube.patch(self.life.obj, {"metadata": {"managedFields": kept}})

    def set_values(self, spec: dict, paths: list[str], how: str) -> None:
        def unseen(_: dict, found: dict) -> list[str]:
            return [f"{path} is not set" for path in paths if not self.shows(found, path)]

        self.change_to(spec, how, unseen)

    def remove(self, paths: list[str], shown: dict, usual: dict, how: str) -> None:
        """Each field must end at its cleared value, or as AWS had it before it was set, and stay out of the spec."""

        def remains(obj: dict, found: dict) -> list[str]:
            faults, record = [], json.loads(annotations(obj)["trimtab/binding"]).get("set")
            for path in paths:
                now = values_at(found, path)
                if self.shows(found, path) and (
                    now == values_at(shown, path) or not _is_usual(now, values_at(usual, path))
                ):
                    faults.append(f"{path} is still {now}")
                if _is_recorded(record, path, self.fields):
                    faults.append(f"{path} is yet to be cleared")
                if values_at(obj["spec"]["forProvider"], path):
                    faults.append(f"{path} is back in the spec")
            return faults

        self.change_to(without(self.life.spec, paths), how, remains)

    def shows(self, found: dict, path: str) -> bool:
        """Whether AWS has something other than the cleared value there. False and 0 can be that."""
        field = self.fields[path]
        if field.type in ("boolean", "number") and field.cleared:
            return any(value != field.cleared for value in values_at(found, path))
        return not all(self.is_clear(path, value) for value in values_at(found, path))

    def is_clear(self, path: str, value) -> bool:
        field = self.fields.get(path)
        if field and field.may_be_empty and field.type == "block" and value in ({}, [{}]):
            return False
        if not field or not value or value in (field.cleared, [{}]):
            return True
        if field.type != "block" or field.list:
            return False
        inner = [(f"{path}.{name}", item) for block in blocks_at(value, "") for name, item in block.items()]
        return all(self.is_clear(*pair) for pair in inner if self.can_clear(pair[0]) or not self.can_clear(path, "."))

    def can_clear(self, path: str, ending: str = "") -> bool:
        """Whether the field or anything in it is clearable. With the ending ".", only what is in it counts."""
        return path + ending in self.clearable or any(other.startswith(f"{path}.") for other in self.clearable)
