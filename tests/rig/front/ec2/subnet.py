"""Subnets, their attributes and their IPv6 blocks."""

from rig.front import backend, lag
from rig.front.call import AwsError, Call
from rig.front.ec2 import common, vpc
from rig.front.ec2.kinds import Kind
from rig.front.hooks import after, before, instead

IPV6_PREFIXES = range(44, 65, 4)
NEED_IPV6 = ("AssignIpv6AddressOnCreation", "EnableDns64", "EnableResourceNameDnsAAAARecordOnLaunch")
NEED_IPV4 = ("MapPublicIpOnLaunch", "EnableResourceNameDnsARecordOnLaunch")
NEED_OUTPOST = ("MapCustomerOwnedIpOnLaunch", "EnableLniAtDeviceIndex")
ATTRIBUTES = (*NEED_IPV6, *NEED_IPV4, *NEED_OUTPOST, "DisableLniAtDeviceIndex", "PrivateDnsHostnameTypeOnLaunch")
STORED_BY_MOTO = {
    "MapPublicIpOnLaunch": "map_public_ip_on_launch",
    "AssignIpv6AddressOnCreation": "assign_ipv6_address_on_creation",
}


def _view(subnet) -> dict:
    stored, native = backend.extras(subnet), bool(subnet.ipv6_native)
    return {
        "SubnetId": subnet.id,
        "SubnetArn": subnet.arn,
        "OwnerId": subnet.owner_id,
        "State": subnet.state,
        "VpcId": subnet.vpc_id,
        "CidrBlock": subnet.cidr_block,
        "AvailableIpAddressCount": 0 if native else subnet.available_ip_address_count,
        "AvailabilityZone": subnet.availability_zone,
        "AvailabilityZoneId": subnet.availability_zone_id,
        "DefaultForAz": subnet.default_for_az,
        "MapPublicIpOnLaunch": subnet.map_public_ip_on_launch,
        "AssignIpv6AddressOnCreation": bool(subnet.assign_ipv6_address_on_creation),
        "Ipv6Native": native,
        "EnableDns64": stored.get("EnableDns64", False),
        "OutpostArn": stored.get("OutpostArn"),
        "MapCustomerOwnedIpOnLaunch": stored.get("MapCustomerOwnedIpOnLaunch", False),
        "CustomerOwnedIpv4Pool": stored.get("CustomerOwnedIpv4Pool"),
        "EnableLniAtDeviceIndex": stored.get("EnableLniAtDeviceIndex"),
        "PrivateDnsNameOptionsOnLaunch": {
            "HostnameType": stored.get("PrivateDnsHostnameTypeOnLaunch", "resource-name" if native else "ip-name"),
            "EnableResourceNameDnsARecord": stored.get("EnableResourceNameDnsARecordOnLaunch", False),
            "EnableResourceNameDnsAAAARecord": stored.get("EnableResourceNameDnsAAAARecordOnLaunch", native),
        },
        "Ipv6CidrBlockAssociationSet": list(map(_association_view, subnet.ipv6_cidr_block_associations.values())),
    }


def _association_view(association: dict, state: str | None = None) -> dict:
    return {
        "AssociationId": association["associationId"],
        "Ipv6CidrBlock": association["ipv6CidrBlock"],
        "Ipv6CidrBlockState": {"State": state or association["ipv6CidrBlockState"]["State"]},
    }


SUBNET = Kind(
    "Subnet",
    "subnet",
    "InvalidSubnetID.NotFound",
    models=lambda ec2: {id: subnet for zone in ec2.subnets.values() for id, subnet in zone.items()},
    view=_view,
    filters={
        "subnet-id": "SubnetId",
        "subnet-arn": "SubnetArn",
        "vpc-id": "VpcId",
        "owner-id": "OwnerId",
        "state": "State",
        "cidr-block": "CidrBlock",
        "availability-zone": "AvailabilityZone",
        "availability-zone-id": "AvailabilityZoneId",
        "default-for-az": "DefaultForAz",
        "enable-dns64": "EnableDns64",
        "ipv6-native": "Ipv6Native",
        "map-public-ip-on-launch": "MapPublicIpOnLaunch",
        "ipv6-cidr-block-association.association-id": "Ipv6CidrBlockAssociationSet.AssociationId",
        "ipv6-cidr-block-association.ipv6-cidr-block": "Ipv6CidrBlockAssociationSet.Ipv6CidrBlock",
        "ipv6-cidr-block-association.state": "Ipv6CidrBlockAssociationSet.Ipv6CidrBlockState.State",
    },
)
lag.creates("ec2", "CreateSubnet", "result.Subnet.SubnetId", SUBNET.not_found)


@before("ec2", "CreateSubnet")
def check_create(call: Call) -> None:
    params = call.params
    common.refuse_address_pools(call)
    vpc.VPC.get(call, params["VpcId"])
    if "CidrBlock" not in params and not params.get("Ipv6Native"):
        raise AwsError("MissingParameter", "The request must contain the parameter CidrBlock")
    if (block := common.normalise_cidr(params, "CidrBlock", 4)) and not 16 <= block.prefixlen <= 28:
        raise AwsError("InvalidSubnet.Range", f"The CIDR '{block}' is invalid.")
    if block := common.normalise_cidr(params, "Ipv6CidrBlock", 6):
        _check_ipv6_block(call, params["VpcId"], block)
    if "AvailabilityZone" in params or "AvailabilityZoneId" in params:
        name = common.exactly_one(params, ("AvailabilityZone", "AvailabilityZoneId"))
        zones = backend.state(call).describe_availability_zones()
        names = {zone.name if name == "AvailabilityZone" else zone.zone_id: zone.name for zone in zones}
        if (given := params.pop(name)) not in names:
            raise AwsError("InvalidParameterValue", f"Value ({given}) for {name} is not one of {', '.join(names)}.")
        params["AvailabilityZone"] = names[given]


@after("ec2", "CreateSubnet")
def show_created(call: Call, result: dict) -> None:
    subnet = SUBNET.get(call, result["Subnet"]["SubnetId"])
    subnet.default_for_az = subnet.map_public_ip_on_launch = False  # moto sets both on a zone's first subnet
    backend.extras(subnet)["OutpostArn"] = call.params.get("OutpostArn")
    result["Subnet"] = SUBNET.item(subnet)


@instead("ec2", "ModifySubnetAttribute")
def modify(call: Call) -> None:
    subnet = SUBNET.get(call, call.params["SubnetId"])
    stored = backend.extras(subnet)
    name = common.exactly_one(call.params, ATTRIBUTES)
    value = call.params[name]["Value"] if isinstance(call.params[name], dict) else call.params[name]
    pool = call.params.get("CustomerOwnedIpv4Pool")
    if pool and name != "MapCustomerOwnedIpOnLaunch":
        raise AwsError("InvalidParameterCombination", "CustomerOwnedIpv4Pool goes with MapCustomerOwnedIpOnLaunch.")

    families = {block.version for block in common.subnet_blocks(subnet)}
    for names, met, need in (
        (NEED_IPV6, 6 in families, "an IPv6 CIDR block"),
        (NEED_IPV4, 4 in families, "an IPv4 CIDR block"),
        (NEED_OUTPOST, stored.get("OutpostArn"), "an Outpost"),
    ):
        if value and name in names and not met:
            raise AwsError("InvalidParameterValue", f"Cannot set {name} unless the subnet has {need}.")
    if (
        name == "PrivateDnsHostnameTypeOnLaunch"
        and value != "resource-name"
        and (value != "ip-name" or 4 not in families)
    ):
        raise AwsError("InvalidParameterValue", f"Value ({value}) for {name} is invalid for this subnet.")

    if name in STORED_BY_MOTO:
        setattr(subnet, STORED_BY_MOTO[name], value)
    elif name == "DisableLniAtDeviceIndex":
        stored.pop("EnableLniAtDeviceIndex", None)
    elif name == "MapCustomerOwnedIpOnLaunch":
        stored |= {name: value, "CustomerOwnedIpv4Pool": pool if value else None}
    else:
        stored[name] = value


@instead("ec2", "AssociateSubnetCidrBlock")
def associate(call: Call) -> dict:
    common.refuse_address_pools(call)
    subnet = SUBNET.get(call, call.params["SubnetId"])
    block = common.normalise_cidr(call.params, common.exactly_one(call.params, ["Ipv6CidrBlock"]), 6)
    if any(other.version == 6 for other in common.subnet_blocks(subnet)):
        raise AwsError("CidrLimitExceeded", f"The subnet {subnet.id} already has an IPv6 CIDR block.")
    _check_ipv6_block(call, subnet.vpc_id, block)
    association = subnet.attach_ipv6_cidr_block_associations(str(block))
    return {"SubnetId": subnet.id, "Ipv6CidrBlockAssociation": _association_view(association, "associating")}


@instead("ec2", "DisassociateSubnetCidrBlock")
def disassociate(call: Call) -> dict:
    id = call.params["AssociationId"]
    for subnet in SUBNET.models(backend.state(call)).values():
        association = subnet.ipv6_cidr_block_associations.get(id)
        if association and association["ipv6CidrBlockState"]["State"] == "associated":
            if subnet.assign_ipv6_address_on_creation or subnet.ipv6_native:
                raise AwsError("InvalidCidrBlock.InUse", f"The subnet {subnet.id} assigns addresses from this block.")
            subnet.detach_subnet_cidr_block(id)
            return {"SubnetId": subnet.id, "Ipv6CidrBlockAssociation": _association_view(association, "disassociating")}
    raise AwsError("InvalidSubnetCidrBlockAssociationID.NotFound", f"The association ID '{id}' does not exist")


@before("ec2", "DeleteSubnet")
def refuse_with_dependants(call: Call) -> None:
    ec2, id = backend.state(call), call.params["SubnetId"]
    if any(eni.subnet.id == id for eni in common.live_interfaces(ec2)):
        raise common.dependency_violation("subnet", id)


@after("ec2", "DeleteSubnet")
def delete_associations(call: Call, result: dict) -> None:
    ec2, id = backend.state(call), call.params["SubnetId"]
    common.drop_table_associations(ec2, id)
    for acl in ec2.network_acls.values():
        acl.associations = {key: entry for key, entry in acl.associations.items() if entry.subnet_id != id}


def _check_ipv6_block(call: Call, vpc_id: str, block: common.Network) -> None:
    inside = any(common.within(block, outer) for outer in vpc.blocks(vpc.VPC.get(call, vpc_id)))
    if not inside or block.prefixlen not in IPV6_PREFIXES:
        raise AwsError("InvalidSubnet.Range", f"The IPv6 CIDR '{block}' is invalid.")
    for subnet in SUBNET.models(backend.state(call)).values():
        if subnet.vpc_id == vpc_id and any(block.overlaps(other) for other in common.subnet_blocks(subnet)):
            raise AwsError("InvalidSubnet.Conflict", f"The IPv6 CIDR '{block}' conflicts with another subnet")
