"""Makes what an example needs: other kinds' examples, and calls for what trimtab has no kind for."""

from botocore import xform_name

from life.example import Example, filled, load, mentioned
from life.values import merged


def entry(need: str | dict) -> dict:
    return {"example": need} if isinstance(need, str) else need


def kinds_needed(example: Example) -> set[str]:
    """Its own kind, and each that it may need."""
    names, unseen = set(), [example.name]
    while unseen:
        names.add(name := unseen.pop())
        needs = map(entry, load(name).script.needs.values())
        unseen += {need["example"] for need in needs if "example" in need} - names
    return {load(name).kind for name in names}


class Needs:
    """Each name stands for one thing in a life. The first example to declare it says what that is."""

    def __init__(self, world, example: Example):
        self._world = world
        self._declared = dict(example.script.needs)
        self.known: dict[str, dict] = {}
        """By name: an object's atProvider, or a call's result."""
        for name in example.script.needs:
            self._make(name)

    def _make(self, name: str) -> None:
        assert name in self._declared, f"no example has {name!r} among its needs"
        if name not in self.known:
            need = entry(self._declared[name])
            self.known[name] = self._call(need) if "call" in need else self._apply(name, need)

    def _ready(self, tree, need: dict):
        for name in [*need.get("after", []), *sorted(mentioned(tree))]:
            self._make(name)
        return filled(tree, self.known)

    def _call(self, need: dict) -> dict:
        service, _, action = need["call"].partition(":")
        params = self._ready(need.get("with", {}), need)
        client = self._world.aws.client(service, **{key: need[key] for key in ("region", "account") if key in need})
        result = getattr(client, xform_name(action))(**params)
        self._world.stepper.forget_reads()
        return result

    def _apply(self, name: str, need: dict) -> dict:
        example = need["example"] if isinstance(need["example"], Example) else load(need["example"])
        self._declared = example.script.needs | self._declared
        spec = merged(
            example.manifest["spec"], {"forProvider": need.get("with", {}), "writeConnectionSecretToRef": None}
        )
        for secret in example.secrets:
            self._world.kube.apply(secret)
        obj = example.manifest | {"metadata": {"name": name}, "spec": self._ready(spec, need)}
        return self._world.provide(obj)["status"]["atProvider"]
