"""MSK's resources by ARN, with their states and tags. Each is busy for one read after a write.

None has a CreationTime, since the front would send it as a number where MSK sends text.
"""

import copy
import secrets
import uuid
from dataclasses import dataclass, field
from typing import Any

from rig.front.call import AwsError, Call
from rig.front.hooks import instead


@dataclass(eq=False)
class Resource:
    arn: str
    values: dict  # as it is described
    ready: str = "ACTIVE"
    state: str = "CREATING"
    version: str = field(default_factory=lambda: secrets.token_hex(7).upper())
    parts: dict = field(default_factory=dict)  # what other calls describe

    def change(self, call: Call) -> None:
        """Begins an update that quotes the version."""
        if self.state != self.ready:
            raise bad(f"It cannot be updated in the state {self.state}.")
        if call.params["CurrentVersion"] != self.version:
            raise bad("The version that you gave is not the current one.")
        self.state, self.version = "UPDATING", secrets.token_hex(7).upper()


def bad(message: str) -> AwsError:
    return AwsError("BadRequestException", message)


def resources(front: Any) -> dict[str, Resource]:
    return front.memory["kafka"].setdefault("resources", {})


def _place(call: Call, type: str) -> str:
    return f"arn:aws:kafka:{call.region}:{call.account}:{type}"


def every(call: Call, type: str) -> list[Resource]:
    return [found for arn, found in resources(call.front).items() if arn.startswith(_place(call, f"{type}/"))]


def get(call: Call, arn: str) -> Resource:
    if arn not in resources(call.front) or not arn.startswith(_place(call, "")):
        raise AwsError("NotFoundException", f"The resource {arn} does not exist.", 404)
    return resources(call.front)[arn]


def add(call: Call, type: str, name: str, values: dict, ready: str = "ACTIVE") -> Resource:
    if any(other.arn.split("/")[1] == name for other in every(call, type)):
        raise AwsError("ConflictException", "A resource with this name already exists.", 409)
    arn = _place(call, f"{type}/{name}/{uuid.uuid4()}-2")
    own = {"Tags": call.params.get("Tags", {})}
    resources(call.front)[arn] = Resource(arn, copy.deepcopy(values) | own, ready)
    return resources(call.front)[arn]


def show(call: Call, found: Resource, shape: str, **own: object) -> dict:
    """The members that the shape has. A state that only takes time then ends."""
    members = call.operation.service_model.shape_for(shape).members
    values = found.values | {"State": found.state, "CurrentVersion": found.version} | own
    if found.state == "DELETING":
        del resources(call.front)[found.arn]
    elif found.state in ("CREATING", "UPDATING"):
        found.state = found.ready
    return copy.deepcopy({name: value for name, value in values.items() if name in members})


@instead("kafka", "TagResource", "UntagResource", "ListTagsForResource")
def tag(call: Call) -> dict:
    values = get(call, call.params["ResourceArn"]).values
    tags = values["Tags"] | call.params.get("Tags", {})
    values["Tags"] = {key: value for key, value in tags.items() if key not in call.params.get("TagKeys", [])}
    return {} if call.write else {"Tags": values["Tags"]}
