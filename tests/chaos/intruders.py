"""Strangers, rivals and careless editors. Each trick says whether it found something to be played on."""

import contextlib
import functools
import json
import random
import time
from collections.abc import Callable, Iterator

from botocore.exceptions import ClientError

from chaos.sorts import Sort, sorts
from chaos.users import GUEST, HOME, Users, Wish, secret_of
from e2e.shorthand import BINDING, annotate, binding, dressed
from rig.managed import annotations, external_name

ADOPT = "trimtab/adopt"
ADOPTABLE = ("Role", "Bucket", "Group", "Table")  # their id is their name
ROBBABLE = ("RouteTable", "Bucket", "Queue", "Group", "Table")
UNTAGGED = ("Route", "RouteTableAssociation", "RolePolicyAttachment", "AccessKey", "SecretVersion")
MOST_GUESTS = 3  # objects that own nothing
MOST_STRANGERS = 8  # resources that have outlived the object that they were to fool


class Intruders:
    def __init__(self, users: Users, seed: int):
        self.users, self.kube, self.sorts = users, users.kube, sorts(users.aws)
        self.random = random.Random(f"intruders {seed}")
        self.tricks: dict[str, Callable[[], bool]] = {
            "namesakes": self.add_namesake,
            "namesakes adopted": self.adopt,
            "copies with copied tags": self.copy,
            "second claimants in the cluster": functools.partial(self.claim, namespaced=False),
            "second claimants in a namespace": functools.partial(self.claim, namespaced=True),
            "bindings wiped": functools.partial(self.wipe, BINDING),
            "annotations wiped": functools.partial(self.wipe, BINDING, "crossplane.io/"),
            "annotations rolled back": self.roll_back,
            "bindings forged in id": functools.partial(self.forge, "id"),
            "bindings forged in retire": functools.partial(self.forge, "retire"),
            "resources deleted outside": self.rob,
        }
        self.strangers: list[tuple[Wish, Sort, str]] = []
        self._deck: list[str] = []
        self._named = [sort for sort in self.sorts.values() if sort.named]
        self.random.shuffle(self._named)

    def step(self) -> None:
        """Tricks are dealt from a deck, so that a short run has them all. One that finds no target waits its turn."""
        if len(self._deck) < 4:
            fresh = [name for name in self.tricks if name not in self._deck]
            self._deck += self.random.sample(fresh, len(fresh))
        if played := next((name for name in self._deck if self.tricks[name]()), None):
            self._deck.remove(played)
            self.users.counts[played] += 1
        guests = [wish for wish in self.users.live() if (wish.rival or wish.refused) and not wish.unsure]
        if len(guests) > MOST_GUESTS:
            self.users.delete_together(sorted(guests, key=lambda wish: wish.changed)[:-MOST_GUESTS])
        self.remove_strangers([each for each in self.strangers if each[0].gone][:-MOST_STRANGERS])

    def remove_strangers(self, strangers: list[tuple[Wish, Sort, str]]) -> None:
        for stranger in strangers:
            self.strangers.remove(stranger)
            with contextlib.suppress(ClientError):  # if trimtab has deleted it, the audit says so
                stranger[1].remove(stranger[2])

    def _steady(self, suits: Callable[[Wish], object], *, contested: bool = False) -> Iterator[tuple[Wish, dict]]:
        """Some Ready owners that suit, each kind as likely as any other. Only if `contested` may one have a rival."""
        by_kind: dict[str, list[Wish]] = {}
        held = set() if contested else self.users.held()
        for wish in self.users.live():
            if wish.owns and not (wish.is_awaited or wish.robbed or wish in held) and suits(wish):
                by_kind.setdefault(wish.kind, []).append(wish)
        for wishes in self.random.sample(list(by_kind.values()), min(len(by_kind), 3)):
            wish = self.random.choice(wishes)
            if self.kube.is_ready(obj := self.kube.get(wish.obj)) and external_name(obj):
                yield wish, obj

    def _defended(self, suits: Callable[[Wish], object], *, contested: bool = True) -> Iterator[tuple[Wish, dict]]:
        """Those of them that will claim their resource at once if the backup is restored."""
        for wish, obj in self._steady(suits, contested=contested):
            if not self.users.backup or self.users.backup.knows(wish, external_name(obj)):
                yield wish, obj

    def _resource(self, wish: Wish, obj: dict) -> str:
        return wish.name if self.sorts[wish.kind].named else external_name(obj)

    def add_namesake(self) -> bool:
        self._named.append(sort := self._named.pop(0))
        name = sort.make(self.users.new_name("namesake"), {"owner": "a stranger"})
        namespaced = sort.namespaced and self.random.random() < 0.5
        wish = self.users.apply(sort.manifest(name), namespaced=namespaced, refused=True)
        if wish.kind == "Instance":
            self.kube.apply(secret_of(wish, "value") | {"stringData": {"value": "never-to-be-sent"}})
        self.strangers.append((wish, sort, name))
        return True

    def adopt(self) -> bool:
        """The user consents, once trimtab has refused. The object is deleted in its turn, and the resource with it."""
        for wish in self.users.live():
            if wish.refused and wish.kind in ADOPTABLE and self.kube.condition(self.kube.get(wish.obj), "Synced"):
                self.users.delete_together([each for each in self.users.live() if ADOPT in annotations(each.obj)])
                self.strangers = [each for each in self.strangers if each[0] is not wish]
                wish.refused, wish.unsure, wish.changed = False, True, time.monotonic()
                wish.obj["metadata"]["annotations"] = {ADOPT: wish.name}
                self.users.grants[wish.name] = (wish.changed, wish)
                self.kube.patch(wish.obj, annotate({ADOPT: wish.name}))
                return True
        return False

    def copy(self) -> bool:
        for wish, obj in self._steady(lambda wish: wish.kind in self.sorts and not wish.copied):
            sort = self.sorts[wish.kind]
            wish.copied, tags = True, sort.tags(self._resource(wish, obj))
            self.strangers.append((wish, sort, sort.make(self.users.new_name("copy"), tags)))
            return True
        return False

    def claim(self, namespaced: bool) -> bool:
        def suits(wish: Wish) -> object:
            sort = self.sorts.get(wish.kind)
            return wish.team == HOME and sort and wish.kind != "RouteTable" and (sort.namespaced or not namespaced)

        for owner, obj in self._defended(suits):
            name = self.users.new_name("claimant")
            claimant = dressed(self.sorts[owner.kind].manifest(name), external=external_name(obj))
            claimant["spec"]["forProvider"] = owner.spec | {"tags": {"claimant": name}}
            self.users.apply(claimant, namespaced=namespaced, team=GUEST, rival=owner)
            return True
        return False

    def forge(self, member: str) -> bool:
        for forger, obj in self._defended(lambda wish: wish.team == GUEST, contested=False):
            for victim, theirs in self._defended(lambda wish, k=forger.kind: (wish.kind, wish.team) == (k, HOME)):
                loot = {name: value for name, value in binding(theirs).items() if name in ("id", "key", "at", "seen")}
                forged = binding(obj) | (loot if member == "id" else {"retire": [loot]})
                forger.rival, forger.forged, forger.changed = victim, member, time.monotonic()
                self.kube.patch(obj, annotate({BINDING: json.dumps(forged | {"seq": forged["seq"] + 100})}))
                return True
        return False

    def _tamper(self, wish: Wish, obj: dict, prefixes: tuple[str, ...], earlier: dict) -> None:
        names = [name for name in annotations(obj) | earlier if name.startswith(prefixes)]
        self.kube.patch(obj, annotate({name: earlier.get(name) for name in names}))
        wish.tampered = earlier.get(BINDING, "")

    def wipe(self, *prefixes: str) -> bool:
        """The journal may be lost at the same time, so only what has tags to be found by."""
        for wish, obj in self._steady(lambda wish: wish.kind not in UNTAGGED):
            self._tamper(wish, obj, prefixes, {})
            return True
        return False

    def roll_back(self) -> bool:
        """Not past a change of a secret value, which an older digest would have sent again."""

        def suits(wish: Wish) -> bool:
            return bool(wish.earliest) and wish.kind not in UNTAGGED and not wish.value

        for wish, obj in self._steady(suits):
            if wish.earliest[BINDING] != annotations(obj)[BINDING]:
                self._tamper(wish, obj, (BINDING, "crossplane.io/"), wish.earliest)
                return True
        return False

    def rob(self) -> bool:
        """Not beside a copy, which would then be the one resource with the object's tags."""

        def suits(wish: Wish) -> bool:
            is_in_use = wish.kind == "RouteTable" and "-" not in wish.name
            return wish.kind in ROBBABLE and not (wish.copied or is_in_use)

        for wish, obj in self._steady(suits):
            wish.robbed, wish.remakes = True, wish.remakes + 1
            self.sorts[wish.kind].remove(self._resource(wish, obj))
            return True
        return False
