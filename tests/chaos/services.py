"""Users who add, edit and delete resources with names and with secrets."""

import itertools
import random

from chaos.sorts import ACCESS_KEY, ATTACHMENT, VERSION, sorts, value_reference
from chaos.users import GUEST, HOME, Users, Value, Wish
from e2e.kinds._iam import READ_ONLY
from e2e.shorthand import managed
from rig.front import REGION

STOCK = (
    *((kind, HOME) for kind in ("Instance", "Secret", "AccessKey", "Role", "Bucket", "Queue", "Group", "Table")),
    *((kind, GUEST) for kind in ("VPC", "Role", "Queue")),
)


class Services:
    """It keeps one of each in STOCK. A service is the objects of one name."""

    def __init__(self, users: Users, seed: int):
        self.users, self.sorts = users, sorts(users.aws)
        self.random = random.Random(f"services {seed}")
        self.services: dict[tuple[str, str], list[Wish]] = {}
        self._edits = itertools.count(1)

    def step(self) -> None:
        for place in STOCK:
            if not any(wish.owns and not wish.deleted for wish in self.services.get(place, [])):
                self.services[place] = self.add(*place)
        choices = {self.edit: 3, self.rotate: 1, self.delete: 1, None: 3}
        [action] = self.random.choices(list(choices), list(choices.values()))
        if action:
            action()

    def add(self, kind: str, team: str = HOME) -> list[Wish]:
        users, name = self.users, self.users.new_name(kind)
        if kind == "AccessKey":
            iam = users.aws.client("iam")
            iam.create_user(UserName=name)
            iam.create_access_key(UserName=name)  # a neighbour, which only its age tells from a key of ours
            return [users.apply(managed(ACCESS_KEY, name, user=name), value=Value("password"))]

        sort, own = self.sorts[kind], {"name": name}
        has_part = kind == "Role" and team == HOME
        namespaced = sort.namespaced and not has_part and self.random.random() < 0.5
        value = Value("password") if kind == "Instance" else None
        service = [users.apply(sort.manifest(name), team=team, namespaced=namespaced, value=value)]
        if has_part:
            service.append(users.apply(managed(ATTACHMENT, name, roleRef=own, policyArn=READ_ONLY)))
        if kind == "Secret":
            version = managed(
                VERSION, name, region=REGION, secretIdRef=own, secretStringSecretRef=value_reference(name)
            )
            service.append(users.apply(version, value=Value("attribute.secret_string")))
        if service[-1].value:
            users.give_value(service[-1])
        return service

    def delete(self) -> None:
        self.users.delete_together(self.random.choice(list(self.services.values())))

    def edit(self) -> None:
        wish = self.random.choice([first for first, *_ in self.services.values() if first.kind in self.sorts])
        n = next(self._edits)
        self.users.change(wish, tags={"step": str(n)}, **self.sorts[wish.kind].change(n))

    def rotate(self) -> None:
        """Not while the object may have no digest to compare with, when a new value would be taken to be in force."""
        wish = self.services[self.random.choice(["Instance", "Secret"]), HOME][-1]
        if not wish.unsure and wish.tampered is None:
            self.users.counts["secret values changed"] += 1
            self.users.give_value(wish)
