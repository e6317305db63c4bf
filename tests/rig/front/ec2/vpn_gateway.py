"""Customer, virtual private and carrier gateways. moto ignores most of their filters, and refuses nothing."""

from collections.abc import Callable

from rig.front import backend
from rig.front.call import AwsError, Call
from rig.front.ec2 import tags
from rig.front.ec2.kinds import Kind
from rig.front.hooks import around, before

DEVICE = ("IpAddress", "BgpAsn", "BgpAsnExtended", "DeviceName", "CertificateArn")

tags.RESOURCE_TYPES |= {
    "CreateCarrierGateway": "carrier-gateway",
    "CreateCustomerGateway": "customer-gateway",
    "CreateVpnGateway": "vpn-gateway",
}
CUSTOMER_GATEWAY = Kind(
    "CustomerGateway",
    "cgw",
    "InvalidCustomerGatewayID.NotFound",
    models=lambda ec2: ec2.customer_gateways,
    view=lambda each: {"CustomerGatewayId": each.id, "Type": each.type, "State": each.state} | backend.extras(each),
    filters={"customer-gateway-id": "CustomerGatewayId", "ip-address": "IpAddress", "state": "State"},
)
VPN_GATEWAY = Kind(
    "VpnGateway",
    "vgw",
    "InvalidVpnGatewayID.NotFound",
    models=lambda ec2: ec2.vpn_gateways,
    view=lambda each: {
        "VpnGatewayId": each.id,
        "Type": each.type,
        "State": each.state,
        "AmazonSideAsn": int(each.amazon_side_asn or 64512),
        "VpcAttachments": [{"VpcId": id, "State": attachment.state} for id, attachment in each.attachments.items()],
    },
    filters={
        "vpn-gateway-id": "VpnGatewayId",
        "state": "State",
        "attachment.state": "VpcAttachments.State",
        "attachment.vpc-id": "VpcAttachments.VpcId",
    },
)
CARRIER_GATEWAY = Kind(
    "CarrierGateway",
    "cagw",
    "InvalidCarrierGatewayID.NotFound",
    models=lambda ec2: ec2.carrier_gateways,
    view=lambda each: {
        "CarrierGatewayId": each.id,
        "VpcId": each.vpc_id,
        "OwnerId": each.owner_id,
        "State": each.state,
    },
    filters={"carrier-gateway-id": "CarrierGatewayId", "vpc-id": "VpcId", "state": "State"},
)


@around("ec2", "CreateCustomerGateway")
def know_each_device_once(call: Call, proceed: Callable[[], dict]) -> dict:
    """An identical request gets the gateway that there is."""
    device = {name: str(call.params[name]) for name in DEVICE if name in call.params}
    device |= {} if "BgpAsnExtended" in device or "BgpAsn" in device else {"BgpAsn": "65000"}
    known = backend.state(call).customer_gateways.values()
    gateway = next((each for each in known if each.state != "deleted" and backend.extras(each) == device), None)
    if not gateway:
        gateway = CUSTOMER_GATEWAY.get(call, proceed()["CustomerGateway"]["CustomerGatewayId"])
        backend.extras(gateway).update(device)
    return {"CustomerGateway": CUSTOMER_GATEWAY.item(gateway)}


def _vpcs_of(gateway) -> list[str]:
    return [id for id, attachment in gateway.attachments.items() if attachment.state != "detached"]


@before("ec2", "AttachVpnGateway")
def one_for_each_vpc(call: Call) -> None:
    gateway, vpc = VPN_GATEWAY.get(call, call.params["VpnGatewayId"]), call.params["VpcId"]
    if _vpcs_of(gateway) or any(vpc in _vpcs_of(other) for other in backend.state(call).vpn_gateways.values()):
        raise AwsError("VpnGatewayAttachmentLimitExceeded", f"{gateway.id} or {vpc} has an attachment already")


@before("ec2", "DeleteVpnGateway")
def refuse_attached(call: Call) -> None:
    if _vpcs_of(gateway := VPN_GATEWAY.get(call, call.params["VpnGatewayId"])):
        raise AwsError("IncorrectState", f"{gateway.id} is attached to a VPC")
