"""Multicast domains of transit gateways, with their subnets and groups."""

from rig.front import backend
from rig.front.call import AwsError, Call
from rig.front.ec2 import transit_store as store
from rig.front.ec2.subnet import SUBNET
from rig.front.ec2.transit_store import GATEWAY, VPC_ATTACHMENT, Record
from rig.front.hooks import instead

DOMAIN = store.kind(
    "TransitGatewayMulticastDomain",
    "tgw-mcast-domain",
    "InvalidTransitGatewayMulticastDomainId.NotFound",
    "transit_multicast_domains",
    "transit-gateway-id",
    "transit-gateway-multicast-domain-id",
)
DEFAULTS = dict.fromkeys(("Igmpv2Support", "StaticSourcesSupport", "AutoAcceptSharedAssociations"), "disable")


def _domain(call: Call) -> Record:
    return store.live(call, DOMAIN, call.params["TransitGatewayMulticastDomainId"])


@instead("ec2", "CreateTransitGatewayMulticastDomain")
def create(call: Call) -> dict:
    gateway = store.available(call, GATEWAY, call.params["TransitGatewayId"])
    if gateway.item["Options"]["MulticastSupport"] != "enable":
        raise AwsError("InvalidParameterValue", f"{gateway.id} does not support multicast")
    options = DEFAULTS | call.params.get("Options", {})
    item = {"TransitGatewayId": gateway.id, "OwnerId": call.account, "Options": options}
    domain = store.add(call, DOMAIN, "TransitGatewayMulticastDomainId", item, subnets={}, groups={})
    arn = f"arn:aws:ec2:{call.region}:{call.account}:transit-gateway-multicast-domain/{domain.id}"
    domain.item["TransitGatewayMulticastDomainArn"] = arn
    return {"TransitGatewayMulticastDomain": DOMAIN.item(domain)}


@instead("ec2", "DeleteTransitGatewayMulticastDomain")
def delete(call: Call) -> None:
    store.remove(_domain(call), _domain(call).parts["subnets"])


@instead("ec2", "AssociateTransitGatewayMulticastDomain")
def associate(call: Call) -> None:
    attachment = store.available(call, VPC_ATTACHMENT, call.params["TransitGatewayAttachmentId"])
    for id in call.params["SubnetIds"]:
        if SUBNET.get(call, id).vpc_id != attachment.item["ResourceId"]:
            raise AwsError("InvalidParameterValue", f"{id} is not in the VPC of {attachment.id}")
        if any(id in domain.parts["subnets"] for domain in store.living(call, DOMAIN)):
            raise AwsError("Resource.AlreadyAssociated", f"{id} is in a multicast domain already")
        subnet = {"SubnetId": id, "State": "associated"}
        _domain(call).parts["subnets"][id] = {"TransitGatewayAttachmentId": attachment.id, "Subnet": subnet}


@instead("ec2", "DisassociateTransitGatewayMulticastDomain")
def disassociate(call: Call) -> None:
    parts = _domain(call).parts
    for id in call.params["SubnetIds"]:
        if any(group["SubnetId"] == id and group.get("MemberType") != "igmp" for group in parts["groups"].values()):
            raise AwsError("IncorrectState", f"{id} still has members or sources of a group")
        if not parts["subnets"].pop(id, None):
            raise AwsError("InvalidAssociation.NotFound", f"{id} is not in this domain")


@instead("ec2", "GetTransitGatewayMulticastDomainAssociations")
def list_associations(call: Call) -> dict:
    paths = {
        "subnet-id": lambda item: item["Subnet"]["SubnetId"],
        "transit-gateway-attachment-id": lambda item: item["TransitGatewayAttachmentId"],
    }
    return {"MulticastDomainAssociations": store.filtered(call, _domain(call).parts["subnets"].values(), paths)}


@instead("ec2", "*egisterTransitGatewayMulticastGroup*")
def change_group(call: Call) -> None:
    role, domain = "Member" if call.action.endswith("Members") else "Source", _domain(call)
    if role == "Source" and domain.item["Options"]["StaticSourcesSupport"] != "enable":
        raise AwsError("InvalidParameterValue", f"{domain.id} does not support static sources")
    for id in call.params["NetworkInterfaceIds"]:
        key, groups = (call.params["GroupIpAddress"], id, role), domain.parts["groups"]
        if call.action.startswith("Deregister"):
            if groups.get(key, {}).get(f"{role}Type") != "static":
                raise AwsError(f"TransitGatewayMulticastGroup{role}.NotFound", f"{id} is not registered")
            del groups[key]
        elif (subnet := backend.state(call).enis[id].subnet.id) in domain.parts["subnets"]:
            item = {"GroupIpAddress": key[0], "NetworkInterfaceId": id, "SubnetId": subnet, f"{role}Type": "static"}
            groups[key] = item | {f"Group{each}": each == role for each in ("Member", "Source")}
        else:
            raise AwsError("InvalidParameterValue", f"The subnet of {id} is not associated with {domain.id}")


@instead("ec2", "SearchTransitGatewayMulticastGroups")
def search_groups(call: Call) -> dict:
    paths = {
        "group-ip-address": lambda item: item["GroupIpAddress"],
        "is-group-member": lambda item: str(item["GroupMember"]).lower(),
        "is-group-source": lambda item: str(item["GroupSource"]).lower(),
    }
    return {"MulticastGroups": store.filtered(call, _domain(call).parts["groups"].values(), paths)}
