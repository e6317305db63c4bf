"""Attachments of transit gateways. Every gateway counts as shared with the other account."""

import dataclasses

from rig.front import backend
from rig.front.auth import ACCOUNT, OTHER_ACCOUNT
from rig.front.call import AwsError, Call
from rig.front.ec2 import common
from rig.front.ec2 import transit_store as store
from rig.front.ec2.subnet import SUBNET
from rig.front.ec2.transit_gateway import join_defaults
from rig.front.ec2.transit_store import ATTACHMENT, CONNECT, GATEWAY, PEERING, VPC_ATTACHMENT, Record
from rig.front.hooks import instead

PEER = store.kind(
    "TransitGatewayConnectPeer",
    "tgw-connect-peer",
    "InvalidTransitGatewayConnectPeerID.NotFound",
    "transit_connect_peers",
    "transit-gateway-attachment-id",
    "transit-gateway-connect-peer-id",
)
DEFAULTS = {
    "ApplianceModeSupport": "disable",
    "DnsSupport": "enable",
    "Ipv6Support": "disable",
    "SecurityGroupReferencingSupport": "enable",
}


def attach(call: Call, gateway: Record, type: str, resource: str, own: dict) -> Record:
    item = {
        "TransitGatewayId": gateway.id,
        "TransitGatewayOwnerId": gateway.item["OwnerId"],
        "ResourceOwnerId": call.account,
        "ResourceType": type,
        "ResourceId": resource,
    }
    return store.add(call, ATTACHMENT, "TransitGatewayAttachmentId", item, own=own)


def _show(record: Record, sort, side: Call) -> Record:
    ec2 = backend.state(side)
    return sort.models(ec2).setdefault(record.id, dataclasses.replace(record, ec2_backend=ec2))


def _shared_gateway(call: Call) -> Record:
    id = call.params["TransitGatewayId"]
    if id not in GATEWAY.models(backend.state(call)):
        other = dataclasses.replace(call, account=OTHER_ACCOUNT if call.account == ACCOUNT else ACCOUNT)
        _show(GATEWAY.get(other, id), GATEWAY, call)
    return store.available(call, GATEWAY, id)


def _check_subnets(call: Call, vpc: str, ids: list[str]) -> None:
    subnets = [SUBNET.get(call, id) for id in ids]
    if not subnets or any(subnet.vpc_id != vpc for subnet in subnets):
        raise AwsError("InvalidParameterValue", f"An attachment needs one or more subnets of {vpc}")
    if len({subnet.availability_zone for subnet in subnets}) < len(subnets):
        raise AwsError("DuplicateSubnetsInSameZone", "An attachment has at most one subnet in a zone")


def _refuse_duplicate(call: Call, gateway: Record, resource: str) -> None:
    others = store.living(call, ATTACHMENT, TransitGatewayId=gateway.id, ResourceId=resource)
    if any(other.item["State"] not in ("rejected", "failed") for other in others):
        raise AwsError("DuplicateTransitGatewayAttachment", f"{gateway.id} is attached to {resource} already")


@instead("ec2", "CreateTransitGatewayVpcAttachment")
def attach_vpc(call: Call) -> dict:
    gateway, vpc, subnets = _shared_gateway(call), call.params["VpcId"], call.params["SubnetIds"]
    _check_subnets(call, vpc, subnets)
    _refuse_duplicate(call, gateway, vpc)
    own = {"TransitGatewayId": gateway.id, "VpcId": vpc, "VpcOwnerId": call.account, "SubnetIds": subnets}
    attachment = attach(call, gateway, "vpc", vpc, own | {"Options": DEFAULTS | call.params.get("Options", {})})
    owners = _show(attachment, ATTACHMENT, dataclasses.replace(call, account=gateway.item["OwnerId"]))
    if owners is attachment or gateway.item["Options"]["AutoAcceptSharedAttachments"] == "enable":
        join_defaults(owners)
    else:
        attachment.item["State"] = "pendingAcceptance"
    return {"TransitGatewayVpcAttachment": VPC_ATTACHMENT.item(attachment)}


@instead("ec2", "ModifyTransitGatewayVpcAttachment")
def modify_vpc_attachment(call: Call) -> None:
    own = store.available(call, VPC_ATTACHMENT, call.params["TransitGatewayAttachmentId"]).parts["own"]
    subnets = [id for id in own["SubnetIds"] if id not in call.params.get("RemoveSubnetIds", [])]
    subnets += call.params.get("AddSubnetIds", [])
    _check_subnets(call, own["VpcId"], subnets)
    own |= {"SubnetIds": subnets, "Options": own["Options"] | call.params.get("Options", {})}


@instead("ec2", "CreateTransitGatewayPeeringAttachment")
def request_peering(call: Call) -> dict:
    gateway = store.available(call, GATEWAY, call.params["TransitGatewayId"])
    far = dataclasses.replace(call, account=call.params["PeerAccountId"], region=call.params["PeerRegion"])
    peer = store.available(far, GATEWAY, call.params["PeerTransitGatewayId"])
    _refuse_duplicate(call, gateway, peer.id)
    own = {
        f"{role}TgwInfo": {"TransitGatewayId": end.id, "OwnerId": side.account, "Region": side.region}
        for role, end, side in (("Requester", gateway, call), ("Accepter", peer, far))
    }
    attachment = attach(call, gateway, "peering", peer.id, own | {"Options": call.params.get("Options")})
    attachment.item["State"] = "pendingAcceptance"
    _show(attachment, ATTACHMENT, far)
    return {"TransitGatewayPeeringAttachment": PEERING.item(attachment)}


@instead("ec2", "AcceptTransitGatewayVpcAttachment", "AcceptTransitGatewayPeeringAttachment")
def accept(call: Call) -> dict:
    sort = VPC_ATTACHMENT if "Vpc" in call.action else PEERING
    attachment = store.live(call, sort, call.params["TransitGatewayAttachmentId"])
    owner = {"OwnerId": attachment.item["TransitGatewayOwnerId"], "Region": call.region}
    asked = attachment.parts["own"].get("AccepterTgwInfo", owner)
    if (asked["OwnerId"], asked["Region"]) != (call.account, call.region):
        raise AwsError("InvalidParameterValue", f"Only the side that was asked can accept {attachment.id}")
    if attachment.item["State"] != "pendingAcceptance":
        raise AwsError("IncorrectState", f"{attachment.id} does not await acceptance")
    attachment.item["State"] = "available"
    if sort is VPC_ATTACHMENT:
        join_defaults(attachment)
    return {sort.name: sort.item(attachment)}


@instead(
    "ec2", "DeleteTransitGatewayVpcAttachment", "DeleteTransitGatewayPeeringAttachment", "DeleteTransitGatewayConnect"
)
def detach(call: Call) -> None:
    sort = next(each for each in (VPC_ATTACHMENT, PEERING, CONNECT) if call.action.endswith(each.name))
    attachment = store.live(call, sort, call.params["TransitGatewayAttachmentId"])
    if attachment.item["State"] not in ("available", "pendingAcceptance"):
        raise AwsError("IncorrectState", f"{attachment.id} is in the state {attachment.item['State']}")
    users = store.living(call, CONNECT, ResourceId=attachment.id)
    store.remove(attachment, users + store.living(call, PEER, TransitGatewayAttachmentId=attachment.id))


@instead("ec2", "CreateTransitGatewayConnect")
def connect(call: Call) -> dict:
    transport = store.available(call, ATTACHMENT, call.params["TransportTransitGatewayAttachmentId"])
    gateway = GATEWAY.get(call, transport.item["TransitGatewayId"])
    own = {"TransitGatewayId": gateway.id, "TransportTransitGatewayAttachmentId": transport.id}
    attachment = attach(call, gateway, "connect", transport.id, own | {"Options": call.params["Options"]})
    join_defaults(attachment)
    return {"TransitGatewayConnect": CONNECT.item(attachment)}


@instead("ec2", "CreateTransitGatewayConnectPeer")
def add_peer(call: Call) -> dict:
    attachment = store.available(call, CONNECT, call.params["TransitGatewayAttachmentId"])
    options = GATEWAY.get(call, attachment.item["TransitGatewayId"]).item["Options"]
    if not options.get("TransitGatewayCidrBlocks"):
        raise AwsError("InvalidParameterValue", "The transit gateway has no range to take an address from")
    first = str(common.network(options["TransitGatewayCidrBlocks"][0])[1])
    inside = [common.network(block) for block in call.params["InsideCidrBlocks"]]
    asn = call.params.get("BgpOptions", {}).get("PeerAsn", options["AmazonSideAsn"])
    session = {"TransitGatewayAsn": options["AmazonSideAsn"], "PeerAsn": asn, "PeerAddress": str(inside[0][1])}
    configuration = {
        "TransitGatewayAddress": call.params.get("TransitGatewayAddress", first),
        "PeerAddress": call.params["PeerAddress"],
        "InsideCidrBlocks": list(map(str, inside)),
        "Protocol": "gre",
        "BgpConfigurations": [session | {"TransitGatewayAddress": str(inside[0][place])} for place in (2, 3)],
    }
    item = {"TransitGatewayAttachmentId": attachment.id, "ConnectPeerConfiguration": configuration}
    return {"TransitGatewayConnectPeer": PEER.item(store.add(call, PEER, "TransitGatewayConnectPeerId", item))}


@instead("ec2", "DeleteTransitGatewayConnectPeer")
def delete_peer(call: Call) -> None:
    store.remove(store.available(call, PEER, call.params["TransitGatewayConnectPeerId"]))
