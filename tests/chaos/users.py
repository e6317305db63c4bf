"""The users' own record of what they asked for. The audit trusts this record and nothing that trimtab says."""

import itertools
import time
from collections import Counter
from dataclasses import dataclass, field

from e2e.secrets import secret
from e2e.shorthand import BINDING
from rig import Trimtab
from rig.managed import annotations, edit, external_name

# Each team has a ProviderConfig with a key of its own, so a call shows whose object it was made for.
HOME, GUEST = "default", "guest"
NAMESPACE = "tenant"


@dataclass
class Value:
    """The secret value of one object. It is read from NAME-value, and published in NAME-connection under `key`."""

    key: str
    given: list[str] = field(default_factory=list)  # by the user, the present one last; none if AWS makes it
    changes: list[float] = field(default_factory=list)  # when the Secret got another value, or may have
    published: list[tuple[float, str]] = field(default_factory=list)  # when it was first seen there after a change
    doubted: bool = False  # nothing can tell any more whether AWS has it, so the user will give another

    def is_at_rest(self, since: float = float("inf")) -> bool:
        return bool(self.published) and max(self.changes, default=0) < self.published[-1][0] < since


@dataclass(eq=False)
class Wish:
    """One object. Names are never used again."""

    obj: dict
    team: str = HOME
    value: Value | None = None
    keeps: bool = False  # it visits somebody's resource, which must outlive it
    refused: bool = False  # somebody's resource has its name
    rival: "Wish | None" = None  # the owner of a resource that it lays claim to
    forged: str = ""  # the member of its binding that makes that claim, unless its external name does
    remakes: int = 0  # how many times the users gave it cause to make its resource again
    changed: float = field(default_factory=time.monotonic)
    deleted: float | None = None  # when its deletion was first asked for
    gone: bool = False
    unsure: bool = False  # it is back from a backup that does not know its resource, and has not been Ready since
    earliest: dict | None = None  # its annotations, when it was first seen with a binding
    tampered: str | None = None  # the binding that an edit left, or "" for none, until trimtab writes another
    copied: bool = False
    robbed: bool = False  # its resource was deleted behind its back
    watched: float = 0  # when the users last looked at it

    @property
    def kind(self) -> str:
        return self.obj["kind"]

    @property
    def name(self) -> str:
        return self.obj["metadata"]["name"]

    @property
    def spec(self) -> dict:
        return self.obj["spec"]["forProvider"]

    @property
    def owns(self) -> bool:
        return not (self.keeps or self.refused or self.rival)

    @property
    def is_unsettled(self) -> bool:
        return self.owns and (self.unsure or self.tampered is not None or not self.earliest)

    @property
    def is_awaited(self) -> bool:
        if self.deleted:
            return not self.gone
        return self.is_unsettled or bool(self.value and (self.value.doubted or not self.value.is_at_rest()))


@dataclass
class Backup:
    time: float
    objects: list[dict]
    is_due: bool = False  # its restore waits for open deletes, and no more are begun

    def __post_init__(self) -> None:
        self._by_name = {(obj["kind"], obj["metadata"]["name"]): obj for obj in self.objects}

    def copy_of(self, wish: Wish) -> dict | None:
        return self._by_name.get((wish.kind, wish.name))

    def knows(self, wish: Wish, name: str | None) -> bool:
        """Whether it has the object with this external name."""
        return bool(name and (saved := self.copy_of(wish)) and external_name(saved) == name)


def secret_of(wish: Wish, role: str) -> dict:
    metadata = {"namespace": "default", "name": f"{wish.name}-{role}"}
    return {"apiVersion": "v1", "kind": "Secret", "metadata": metadata}


class Users:
    def __init__(self, trimtab: Trimtab):
        self.kube, self.aws = trimtab.cluster.kube, trimtab.aws
        guest = self.aws.add_key()
        trimtab.configure(GUEST, key=guest)
        self.kube.apply({"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": NAMESPACE}})
        self.teams = {self.aws.key.id: HOME, guest.id: GUEST}
        self.wishes: list[Wish] = []
        self.grants: dict[str, tuple[float, Wish]] = {}  # since when an object may write to a stranger's resource
        self.destinations: dict[tuple[str, str], str] = {}  # the Route that had it, by network and destination
        self.backup: Backup | None = None  # the one that will be restored
        self.counts: Counter[str] = Counter()
        self._numbers = itertools.count()

    def new_name(self, stem: str) -> str:
        return f"{stem.lower()}{next(self._numbers)}"

    def live(self) -> list[Wish]:
        return [wish for wish in self.wishes if not wish.deleted]

    def apply(self, obj: dict, *, namespaced: bool = False, **traits: object) -> Wish:
        self.wishes.append(wish := Wish(obj, **traits))
        obj["spec"]["providerConfigRef"] = {"name": wish.team}
        if namespaced:
            obj["apiVersion"] = obj["apiVersion"].replace("aws.upbound", "aws.m.upbound")
            obj["metadata"]["namespace"] = NAMESPACE
            obj["spec"]["providerConfigRef"]["kind"] = "ClusterProviderConfig"
        if wish.value:
            obj["spec"]["writeConnectionSecretToRef"] = secret_of(wish, "connection")["metadata"]
        self.kube.apply(obj)
        return wish

    def change(self, wish: Wish, **fields: object) -> None:
        wish.spec.update(fields)
        wish.changed = time.monotonic()
        self.kube.patch(wish.obj, edit(**fields))

    def give_value(self, wish: Wish) -> None:
        wish.value.given.append(self.new_name("password-"))
        wish.value.changes.append(time.monotonic())
        self.write_value(wish)

    def write_value(self, wish: Wish) -> None:
        self.kube.apply(secret_of(wish, "value") | {"stringData": {"value": wish.value.given[-1]}})

    def published(self, wish: Wish) -> str | None:
        return secret(self.kube, f"{wish.name}-connection").get(wish.value.key)

    def delete(self, wish: Wish) -> None:
        wish.deleted = wish.deleted or time.monotonic()
        self.kube.delete(wish.obj)

    def held(self) -> set[Wish]:
        """Deleting one of these now would hand its resource to a rival, or leave one behind that it has yet to find."""
        present = [wish for wish in self.wishes if not wish.gone]
        return {wish for wish in present if wish.unsure} | {wish.rival for wish in present if wish.rival}

    def delete_together(self, wishes: list[Wish]) -> bool:
        if self.held().intersection(wishes) or (self.backup and self.backup.is_due):
            return False
        for wish in wishes:
            self.delete(wish)
        return True

    def watch(self, most: int | None = None) -> None:
        """Notes what has happened to the objects that the users are waiting for, or to the `most` whose turn it is."""
        for wish in sorted((wish for wish in self.wishes if wish.is_awaited), key=lambda wish: wish.watched)[:most]:
            wish.watched = time.monotonic()
            if wish.deleted:
                self._watch_deletion(wish)
            elif wish.is_unsettled:
                self._watch_object(wish)
            if wish.value and not (wish.deleted or wish.unsure):
                self._watch_value(wish)

    def _watch_deletion(self, wish: Wish) -> None:
        if not self.kube.get(wish.obj):
            wish.gone = True
            self.kube.delete([secret_of(wish, role) for role in ("value", "connection") if wish.value])

    def _watch_object(self, wish: Wish) -> None:
        obj = self.kube.get(wish.obj)
        if binding := annotations(obj).get(BINDING):
            wish.earliest = wish.earliest or annotations(obj)
            if self.kube.is_ready(obj) and external_name(obj):
                wish.unsure = False
                wish.tampered = binding if binding == wish.tampered else None

    def _watch_value(self, wish: Wish) -> None:
        value = wish.value
        if not value.is_at_rest():
            shown = self.published(wish)
            is_new = shown not in [earlier for _, earlier in value.published]
            if shown and (shown == value.given[-1] if value.given else is_new):
                value.published.append((time.monotonic(), shown))
        elif value.doubted:
            value.doubted = False
            self.give_value(wish)
