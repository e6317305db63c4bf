"""Records of transit gateways and their parts. moto lacks half of their calls, and checks next to nothing in the rest.

Every change takes effect at once. A test that wants a passing state sets it in the record's item.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from moto.ec2.utils import random_id

from rig.front import backend
from rig.front.call import AwsError, Call
from rig.front.ec2 import tags
from rig.front.ec2.kinds import Kind
from rig.front.hooks import around

ATTACHMENT_NOT_FOUND = "InvalidTransitGatewayAttachmentID.NotFound"


@dataclass
class Record:
    """One account's and region's view. Both sides of an attachment share its item, and each has its own tags."""

    id: str
    ec2_backend: Any
    item: dict
    parts: dict[str, Any] = field(default_factory=dict)  # what no Describe call shows


def shelf(ec2: Any, name: str) -> dict[str, Record]:
    """moto's own, where it has one, since other calls look there for an id."""
    return vars(ec2).setdefault(name, {})


def kind(name: str, prefix: str, not_found: str, place: str, *filters: str) -> Kind:
    """Each of `filters` stands for the member of that name."""
    paths = {each: each.title().replace("-", "") for each in ("state", *filters)}
    return Kind(name, prefix, not_found, lambda ec2: shelf(ec2, place), lambda record: record.item, paths)


def add(call: Call, sort: Kind, member: str, item: dict, **parts: Any) -> Record:
    """Makes a record with the call's tags, and with its new id in `member`."""
    ec2, id = backend.state(call), random_id(sort.prefix, 17)
    record = Record(id, ec2, {member: id, "State": "available"} | item, parts)
    sort.models(ec2)[id] = record
    ec2.create_tags([id], tags.requested(call))
    return record


def live(call: Call, sort: Kind, id: str) -> Record:
    if (record := sort.get(call, id)).item["State"] == "deleted":
        raise sort.missing(id)
    return record


def available(call: Call, sort: Kind, id: str) -> Record:
    if (record := live(call, sort, id)).item["State"] != "available":
        raise AwsError("IncorrectState", f"{id} is in the state {record.item['State']}")
    return record


def living(call: Call, sort: Kind, **members: str) -> list[Record]:
    records = sort.models(backend.state(call)).values()
    return [r for r in records if r.item["State"] != "deleted" and members.items() <= r.item.items()]


def remove(record: Record, users: Any = None) -> None:
    """AWS goes on listing what is deleted."""
    if users:
        raise AwsError("IncorrectState", f"{record.id} is still in use")
    record.item["State"] = "deleted"


def filtered(call: Call, items: Any, paths: dict[str, Callable[[dict], Any]]) -> list[dict]:
    return [item for item in items if all(paths[name](item) in values for name, values in call.filters.items())]


@around("ec2", "CreateTags", "DeleteTags")
def tag_parts(call: Call, proceed: Callable[[], dict]) -> dict:
    """moto takes these ids for malformed."""
    if not call.params["Resources"][0].startswith(("tgw-ptb-", "tgw-mcast-domain-", "tgw-connect-peer-")):
        return proceed()
    tags.check_tagging(call)
    ec2, given = backend.state(call), {tag["Key"]: tag.get("Value") for tag in call.params["Tags"]}
    (ec2.create_tags if call.action == "CreateTags" else ec2.delete_tags)(call.params["Resources"], given)
    return {}


tags.RESOURCE_TYPES |= {
    "CreateTransitGateway": "transit-gateway",
    "CreateTransitGatewayConnect": "transit-gateway-attachment",
    "CreateTransitGatewayConnectPeer": "transit-gateway-connect-peer",
    "CreateTransitGatewayMulticastDomain": "transit-gateway-multicast-domain",
    "CreateTransitGatewayPeeringAttachment": "transit-gateway-attachment",
    "CreateTransitGatewayPolicyTable": "transit-gateway-policy-table",
    "CreateTransitGatewayRouteTable": "transit-gateway-route-table",
    "CreateTransitGatewayVpcAttachment": "transit-gateway-attachment",
}
GATEWAY = kind(
    "TransitGateway", "tgw", "InvalidTransitGatewayID.NotFound", "transit_gateways", "transit-gateway-id", "owner-id"
)
TABLE = kind(
    "TransitGatewayRouteTable",
    "tgw-rtb",
    "InvalidRouteTableID.NotFound",
    "transit_gateways_route_tables",
    "transit-gateway-id",
    "transit-gateway-route-table-id",
)


def attachments(name: str, resource_type: str | None, filters: dict[str, str]) -> Kind:
    """A record's item is as DescribeTransitGatewayAttachments has it, and its part "own" has what its sort adds."""

    def models(ec2: Any) -> dict[str, Record]:
        records = shelf(ec2, "transit_gateway_attachments")
        return (
            {id: r for id, r in records.items() if r.item["ResourceType"] == resource_type}
            if resource_type
            else records
        )

    def view(record: Record) -> dict:
        shared = {member: record.item[member] for member in ("TransitGatewayAttachmentId", "State")}
        return shared | record.parts["own"] if resource_type else record.item

    filters |= {"state": "State", "transit-gateway-attachment-id": "TransitGatewayAttachmentId"}
    selectors = {"TransitGatewayAttachmentIds": "TransitGatewayAttachmentId"}
    return Kind(name, "tgw-attach", ATTACHMENT_NOT_FOUND, models, view, filters, selectors)


VPC_ATTACHMENT = attachments(
    "TransitGatewayVpcAttachment", "vpc", {"vpc-id": "VpcId", "transit-gateway-id": "TransitGatewayId"}
)
PEERING = attachments("TransitGatewayPeeringAttachment", "peering", {})
CONNECT = attachments("TransitGatewayConnect", "connect", {"transit-gateway-id": "TransitGatewayId"})
# This comes last, since the last to declare a prefix finds the resource of a tag.
ATTACHMENT = attachments(
    "TransitGatewayAttachment",
    None,
    {"resource-id": "ResourceId", "resource-type": "ResourceType", "transit-gateway-id": "TransitGatewayId"},
)
