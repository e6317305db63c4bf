"""How to say where a kind shows in AWS's replies, and what a listing of such resources says."""

from collections.abc import Callable
from dataclasses import dataclass, field

from rig.front import ACCOUNT, REGION

type Listing = Callable[[list[dict], dict], dict]  # from the resources and the call's parameters to its reply


@dataclass(frozen=True)
class Source:
    kinds: str  # for --kind, parted by spaces. Each resource must be imported as one of them
    service: str
    read: str
    path: str  # to the resources in the read's reply: "Vpcs[]", "Role", or "" for the whole reply
    names: str  # JMESPath from a resource to what calls know it by, its identity first
    listings: dict[str, Listing] = field(default_factory=dict)
    ignored: str = "`false`"  # JMESPath that holds of what is gone, or is not this kind's to import
    setting_of: str = ""  # the parameter that names a made-up parent, if the reply names nothing

    @property
    def title(self) -> str:
        return self.kinds.split()[0]


def listed(member: str, path: str = "") -> Listing:
    return lambda items, _: {member: [item[path] if path else item for item in items]}


def summaries(member: str, **members: str) -> Listing:
    return lambda items, _: {member: [{ours: item[theirs] for ours, theirs in members.items()} for item in items]}


def parents(member: str, path: str, make: Callable[[str], object] = str) -> Listing:
    return lambda items, _: {member: [make(name) for name in sorted({item[path] for item in items})]}


def queue_url(arn: str) -> str:
    return f"https://sqs.{REGION}.amazonaws.com/{ACCOUNT}/{arn.rpartition(':')[2]}"


def by_name(member: str, parameter: str, name: str = "") -> Listing:
    return lambda items, params: {member: next(item for item in items if item[name or parameter] == params[parameter])}
