"""VPCs, their CIDR blocks, and what each is born with."""

from rig.front import backend, lag
from rig.front.call import AwsError, Call
from rig.front.ec2 import common
from rig.front.ec2.kinds import Kind
from rig.front.hooks import after, before

ATTRIBUTES = ("EnableDnsSupport", "EnableDnsHostnames", "EnableNetworkAddressUsageMetrics")


def blocks(vpc) -> list[common.Network]:
    """The VPC's associated blocks, of both families."""
    associations = vpc.get_cidr_block_association_set() + vpc.get_cidr_block_association_set(ipv6=True)
    return [common.network(a["cidr_block"]) for a in associations if a["cidr_block_state"]["state"] == "associated"]


def _view(vpc) -> dict:
    return {
        "VpcId": vpc.id,
        "OwnerId": vpc.owner_id,
        "State": vpc.state,
        "CidrBlock": vpc.cidr_block,
        "DhcpOptionsId": vpc.dhcp_options_id,
        "InstanceTenancy": vpc.instance_tenancy,
        "IsDefault": vpc.is_default,
        "CidrBlockAssociationSet": [
            {
                "AssociationId": association["association_id"],
                "CidrBlock": association["cidr_block"],
                "CidrBlockState": {"State": association["cidr_block_state"]["state"]},
            }
            for association in vpc.get_cidr_block_association_set()
        ],
        "Ipv6CidrBlockAssociationSet": [
            {
                "AssociationId": association["association_id"],
                "Ipv6CidrBlock": str(common.network(association["cidr_block"])),
                "Ipv6CidrBlockState": {"State": association["cidr_block_state"]["state"]},
                "Ipv6Pool": association.get("ipv6_pool", "Amazon"),
                "NetworkBorderGroup": association.get("ipv6_cidr_block_network_border_group") or vpc.region,
            }
            for association in vpc.get_cidr_block_association_set(ipv6=True)
        ]
        or None,
    }


VPC = Kind(
    "Vpc",
    "vpc",
    "InvalidVpcID.NotFound",
    models=lambda ec2: ec2.vpcs,
    view=_view,
    filters={
        "vpc-id": "VpcId",
        "owner-id": "OwnerId",
        "state": "State",
        "cidr": "CidrBlock",
        "is-default": "IsDefault",
        "dhcp-options-id": "DhcpOptionsId",
        "cidr-block-association.association-id": "CidrBlockAssociationSet.AssociationId",
        "cidr-block-association.cidr-block": "CidrBlockAssociationSet.CidrBlock",
        "cidr-block-association.state": "CidrBlockAssociationSet.CidrBlockState.State",
        "ipv6-cidr-block-association.association-id": "Ipv6CidrBlockAssociationSet.AssociationId",
        "ipv6-cidr-block-association.ipv6-cidr-block": "Ipv6CidrBlockAssociationSet.Ipv6CidrBlock",
        "ipv6-cidr-block-association.ipv6-pool": "Ipv6CidrBlockAssociationSet.Ipv6Pool",
        "ipv6-cidr-block-association.state": "Ipv6CidrBlockAssociationSet.Ipv6CidrBlockState.State",
    },
)
lag.creates("ec2", "CreateVpc", "result.Vpc.VpcId", VPC.not_found)


@before("ec2", "CreateVpc", "AssociateVpcCidrBlock")
def check_blocks(call: Call) -> None:
    common.refuse_address_pools(call)
    common.normalise_cidr(call.params, "CidrBlock", 4)
    if "Ipv6CidrBlock" in call.params:
        raise AwsError("MissingParameter", "Ipv6CidrBlock needs Ipv6Pool or Ipv6IpamPoolId.")
    if "Ipv6CidrBlockNetworkBorderGroup" in call.params and not call.params.get("AmazonProvidedIpv6CidrBlock"):
        raise AwsError("InvalidParameterCombination", "A network border group needs AmazonProvidedIpv6CidrBlock.")


@before("ec2", "CreateVpc")
def check_create(call: Call) -> None:
    common.exactly_one(call.params, ("CidrBlock", "Ipv4IpamPoolId"))
    if (tenancy := call.params.get("InstanceTenancy", "default")) not in ("default", "dedicated"):
        raise AwsError("InvalidParameterValue", f"Value ({tenancy}) for parameter instanceTenancy is invalid.")


@after("ec2", "CreateVpc")
def show_created(call: Call, result: dict) -> None:
    result["Vpc"] = VPC.item(VPC.get(call, result["Vpc"]["VpcId"])) | {"State": "pending"}


@before("ec2", "ModifyVpcAttribute")
def one_attribute(call: Call) -> None:
    common.exactly_one(call.params, ATTRIBUTES)


@before("ec2", "AssociateVpcCidrBlock")
def check_association(call: Call) -> None:
    vpc = VPC.get(call, call.params["VpcId"])
    given = {name: value for name, value in call.params.items() if value}
    if common.exactly_one(given, ("CidrBlock", "AmazonProvidedIpv6CidrBlock")) == "CidrBlock":
        block = common.network(call.params["CidrBlock"])
        if any(block.overlaps(other) for other in blocks(vpc)):
            raise AwsError("CidrConflict", f"The CIDR '{block}' conflicts with another block of the VPC.")


@after("ec2", "AssociateVpcCidrBlock")
def show_association(call: Call, result: dict) -> None:
    if association := result.get("Ipv6CidrBlockAssociation"):
        common.normalise_cidr(association, "Ipv6CidrBlock", 6)
        association["NetworkBorderGroup"] = call.region


@before("ec2", "DisassociateVpcCidrBlock")
def refuse_block_in_use(call: Call) -> None:
    ec2, id = backend.state(call), call.params["AssociationId"]
    for vpc in ec2.vpcs.values():
        for association in vpc.get_cidr_block_association_set() + vpc.get_cidr_block_association_set(ipv6=True):
            if association["association_id"] == id and association["cidr_block_state"]["state"] == "associated":
                block = common.network(association["cidr_block"])
                subnets = [s for zone in ec2.subnets.values() for s in zone.values() if s.vpc_id == vpc.id]
                if any(block.overlaps(used) for subnet in subnets for used in common.subnet_blocks(subnet)):
                    raise AwsError("InvalidCidrBlock.InUse", f"A subnet of {vpc.id} is within {block}.")
                return
    raise AwsError("InvalidVpcCidrBlockAssociationID.NotFound", f"The association ID '{id}' does not exist")


@before("ec2", "DeleteVpc")
def refuse_with_dependants(call: Call) -> None:
    """moto itself refuses for subnets, route tables and VPN gateways."""
    ec2, vpc = backend.state(call), VPC.get(call, call.params["VpcId"])
    if (
        any(not group.is_default for group in ec2.groups[vpc.id].values())
        or any(gateway.vpc is vpc for gateway in ec2.internet_gateways.values())
        or any(gateway.vpc_id == vpc.id for gateway in ec2.egress_only_internet_gateways.values())
        or any(acl.vpc_id == vpc.id and str(acl.default).lower() != "true" for acl in ec2.network_acls.values())
    ):
        raise common.dependency_violation("vpc", vpc.id)


@after("ec2", "DeleteVpc")
def delete_default_acl(call: Call, result: dict) -> None:
    acls = backend.state(call).network_acls
    for id in [id for id, acl in acls.items() if acl.vpc_id == call.params["VpcId"]]:
        del acls[id]
