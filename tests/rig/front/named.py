"""Resources of RDS and ElastiCache that have a name, a state and tags, and that the usual emulator cannot change.

Each is busy for one read after a write.
"""

from collections.abc import Callable
from dataclasses import dataclass, field

from rig.front.call import AwsError, Call
from rig.front.hooks import around


@dataclass(eq=False)
class Resource:
    arn: str
    values: dict  # under the names that Describe has, or else those of the parameters
    tags: dict[str, str]
    status: str = "creating"
    pending: dict = field(default_factory=dict)


@dataclass
class Table:
    service: str
    type: str  # as in its ARN
    shape: str  # of an item that Describe lists
    name: str  # the parameter that names one
    missing: str
    taken: str
    busy: str
    ready: str = "available"
    arn: str = "ARN"
    status: str = "Status"
    regional: bool = True

    def __post_init__(self) -> None:
        around(self.service, "ListTagsForResource", "AddTagsToResource", "RemoveTagsFromResource")(self._tag)

    def _place(self, call: Call) -> str:
        return f"arn:aws:{self.service}:{call.region if self.regional else ''}:{call.account}:{self.type}:"

    def every(self, call: Call) -> dict[str, Resource]:
        return call.front.memory["named"].setdefault(self._place(call), {})

    def named(self, front, name: str) -> Resource:
        """For a test, in whichever account and region."""
        return next(held[name] for place, held in front.memory["named"].items() if f":{self.type}:" in place)

    def get(self, call: Call, name: str | None = None) -> Resource:
        name = (name or call.params[self.name]).lower()
        if name not in self.every(call):
            raise AwsError(self.missing, f"{name} was not found.", 404)
        return self.every(call)[name]

    def add(self, call: Call, values: dict, name: str | None = None) -> Resource:
        name = (name or call.params[self.name]).lower()
        if name in self.every(call):
            raise AwsError(self.taken, f"{name} already exists.")
        tags = {tag["Key"]: tag.get("Value", "") for tag in call.params.get("Tags", [])}
        self.every(call)[name] = Resource(self._place(call) + name, values | {self.name: name}, tags)
        return self.every(call)[name]

    def idle(self, call: Call) -> Resource:
        if (found := self.get(call)).status in ("creating", "modifying", "deleting"):
            raise AwsError(self.busy, f"It is {found.status}.")
        return found

    def change(self, call: Call, values: dict) -> Resource:
        found = self.idle(call)
        found.values, found.status = found.values | values, "modifying"
        return found

    def delete(self, call: Call) -> None:
        self.idle(call).status = "deleting"

    def view(self, call: Call, found: Resource, own: dict | None = None) -> dict:
        members = call.operation.service_model.shape_for(self.shape).members
        tags = [{"Key": key, "Value": value} for key, value in found.tags.items()]
        values = found.values | {self.arn: found.arn, self.status: found.status, "TagList": tags} | (own or {})
        return {name: value for name, value in values.items() if name in members}

    def reply(self, call: Call, found: Resource, own: dict | None = None) -> dict:
        """To a create. Some have the resource in a member, and some as the whole reply."""
        shown = self.view(call, found, own)
        return {self.shape: shown} if self.shape in call.operation.output_shape.members else shown

    def describe(self, call: Call, own: Callable[[Call, Resource], dict] = lambda *_: {}) -> list[dict]:
        """`own` gives the members that are not kept as they are shown."""
        asked = [self.get(call)] if self.name in call.params else list(self.every(call).values())
        items = [self.view(call, found, own(call, found)) for found in asked]
        for found in asked:
            if found.status == "deleting":
                call.front.memory["deleted"][found.arn] = self.every(call).pop(found.values[self.name].lower())
            elif found.status in ("creating", "modifying"):
                found.status = self.ready
        return items

    def _tag(self, call: Call, proceed: Callable[[], dict]) -> dict:
        if not call.params["ResourceName"].startswith(self._place(call)):
            return proceed()
        name = call.params["ResourceName"].rpartition(":")[2]
        # The read just before this one may have ended its delete.
        gone = None if call.write else call.front.memory["deleted"].get(call.params["ResourceName"])
        found = self.every(call).get(name) or gone or self.get(call, name)
        tags = found.tags | {tag["Key"]: tag.get("Value", "") for tag in call.params.get("Tags", [])}
        found.tags = {key: value for key, value in tags.items() if key not in call.params.get("TagKeys", [])}
        return {} if call.write else {"TagList": [{"Key": key, "Value": value} for key, value in found.tags.items()]}
