"""Judges a run from the users' record, the calls that AWS received and what boto3 finds. Bindings play no part."""

from collections import Counter
from functools import cached_property

from chaos.ledger import NAMED_CREATES, Ledger, Resource, name_in
from chaos.sorts import Item, holdings
from chaos.users import Users, Wish
from rig.front.call import Call
from rig.kube import describe
from rig.managed import external_name

SECRET_PARAMETERS = ("MasterUserPassword", "SecretString")


def title(wish: Wish) -> str:
    return f"{wish.kind}/{wish.name}"


class Audit:
    """Of one moment. A call may arrive up to `call_timeout` seconds after it was decided."""

    def __init__(self, users: Users, call_timeout: float):
        self.users, self.aws, self.kube, self.call_timeout = users, users.aws, users.kube, call_timeout

    @cached_property
    def ledger(self) -> Ledger:
        return Ledger(self.users)

    def misdeeds(self) -> list[str]:
        """What waiting cannot mend."""
        return list(dict.fromkeys(self.duplicates() + self.wrong_deletes() + self.trespasses() + self.needless_sends()))

    def _holder(self, resource: Resource, time: float = float("inf")) -> Wish | None:
        """The object that had proof of it at that time."""
        since, wish = self.users.grants.get(resource.id, (0, None))
        return resource.wish or (wish if since <= time else None)

    def duplicates(self) -> list[str]:
        """Counts every create, so a twin that was cleared away later is still found.

        An access key is made again whenever its secret is lost on the way, so only its last one is judged.
        """
        counts = Counter(resource.wish for resource in self.ledger.births if resource.wish.kind != "AccessKey")
        return [
            f"duplicate: {title(wish)} was made {n} times"
            for wish, n in counts.items()
            if n > wish.remakes + bool(wish.owns or wish.forged)
        ]

    def trespasses(self) -> list[str]:
        """Writes to a stranger's resource, or by one team's object to the resource of the other's."""
        findings = []
        for call, resource in self.ledger.reached:
            if not (holder := self._holder(resource, call.time)):
                findings.append(f"stranger touched: {call.action} reached {resource.id}")
            elif holder.team != self.users.teams[call.key]:
                findings.append(f"trespass: a rival's {call.action} reached {resource.id} of {title(holder)}")
        return findings

    def wrong_deletes(self) -> list[str]:
        wrong = [(call, resource) for call, resource in self.ledger.deletes if not self._is_due(call, resource)]
        return [f"wrong delete: {call.action} of {resource.id}" for call, resource in wrong]

    def _is_due(self, call: Call, resource: Resource) -> bool:
        if not (wish := self._holder(resource, call.time)) or wish.keeps:
            return False
        if wish.deleted and wish.deleted <= call.time:
            return True
        if wish.kind == "AccessKey":
            return resource.birth.result["AccessKey"]["SecretAccessKey"] not in dict(wish.value.published).values()
        return wish.kind == "Route" and call.params["DestinationCidrBlock"] != wish.spec["destinationCidrBlock"]

    def needless_sends(self) -> list[str]:
        """A value may be sent again until it is published, as a reply may be lost. After that it must change first."""
        values, findings = {wish.name: wish.value for wish in self.users.wishes if wish.value}, []
        for call in self.aws.writes():
            if call.action in NAMED_CREATES and not call.executed:
                continue
            for sent in (call.params[name] for name in SECRET_PARAMETERS if name in call.params):
                if not (value := values.get(name := name_in(call))) or sent not in value.given:
                    findings.append(f"secret sent: {call.action} gave {name} a value that is not its own")
                    continue
                changed = max(time for time in value.changes if time <= call.time)
                if any(changed < time < call.time - self.call_timeout for time, _ in value.published):
                    findings.append(f"secret sent: {call.action} gave {name} a value that had not changed")
        return findings

    def _objects(self) -> dict[Wish, dict | None]:
        kinds = {(wish.obj["apiVersion"], wish.kind): wish.obj for wish in self.users.wishes}
        found = {(obj["kind"], obj["metadata"]["name"]): obj for kind in kinds.values() for obj in self.kube.list(kind)}
        return {wish: found.get((wish.kind, wish.name)) for wish in self.users.wishes}

    def stuck(self) -> list[str]:
        def is_done(wish: Wish, obj: dict | None) -> bool:
            if wish.deleted:
                return not obj
            if wish.refused:
                return self.kube.condition(obj, "Synced").get("status") == "False"
            return self.kube.is_ready(obj) and not (wish.value and wish.value.doubted)

        return [
            f"stuck: {describe(obj or wish.obj)}" for wish, obj in self._objects().items() if not is_done(wish, obj)
        ]

    def differences(self) -> list[str]:
        """AWS must hold what the live objects ask for and the strangers' resources, and nothing else."""
        found, objects, findings = holdings(self.aws), self._objects(), []
        resources = {wish: [] for wish in objects}
        for resource in self.ledger.alive():
            if (wish := self._holder(resource)) and not wish.keeps:
                resources[wish].append(resource)
            elif not found.pop(resource.id, None):
                findings.append(f"wrong delete: {resource.id} is gone")
        values = {id: item.value for id, item in found.items()}
        for wish, obj in objects.items():
            own = [resource for resource in resources[wish] if resource.id in found]
            if wish.forged == "id":
                # Giving an object another id leaves its resource alone, as a change of the external name does.
                found = {id: item for id, item in found.items() if id not in [resource.id for resource in own]}
            elif wish.deleted or not wish.owns or not obj:
                continue
            elif wish.kind == "SecretVersion":
                findings += self._value_differences(wish, values.get(wish.name))
            elif named := next((each for each in own if found[each.id].external_name == external_name(obj)), None):
                findings += self._item_differences(wish, named, found.pop(named.id))
            else:
                findings.append(f"lost: {title(wish)} names {external_name(obj)}, which is not its resource")
        return findings + [f"leak: {id}" for id in found]

    def _item_differences(self, wish: Wish, resource: Resource, item: Item) -> list[str]:
        wrong = [name for name, shown in item.fields.items() if wish.spec.get(name, shown) != shown]
        if wrong or not wish.spec.get("tags", {}).items() <= item.tags.items():
            return [f"stuck: {title(wish)} differs from AWS in {wrong or 'tags'}"]
        if wish.kind == "AccessKey":
            return self._value_differences(wish, resource.birth.result["AccessKey"]["SecretAccessKey"])
        return self._value_differences(wish, item.value) if wish.value else []

    def _value_differences(self, wish: Wish, in_aws: str | None) -> list[str]:
        if {self.users.published(wish), *wish.value.given[-1:]} == {in_aws}:
            return []
        return [f"stuck: {title(wish)} has a secret value that AWS or its connection Secret lacks"]
