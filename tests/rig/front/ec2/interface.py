"""Network interfaces. moto checks no address, and has no delegated prefixes."""

import ipaddress

from moto.ec2.models import ec2_backends

from rig.front import backend, lag
from rig.front.auth import ACCOUNT
from rig.front.call import AwsError, Call
from rig.front.control import REGION
from rig.front.ec2 import common
from rig.front.ec2.kinds import BY_PREFIX, Kind
from rig.front.hooks import after, before, instead

# The parameter that names addresses of one sort -> the one that counts them, their IP version and their length.
SORTS = {
    "PrivateIpAddresses": ("SecondaryPrivateIpAddressCount", 4, 32),
    "Ipv4Prefixes": ("Ipv4PrefixCount", 4, 28),
    "Ipv6Addresses": ("Ipv6AddressCount", 6, 128),
    "Ipv6Prefixes": ("Ipv6PrefixCount", 6, 80),
}
RESERVED = 4  # the addresses at the start of a subnet


def _held(eni, sort: str) -> list[str]:
    if sort == "PrivateIpAddresses":
        return [item["PrivateIpAddress"] for item in eni.private_ip_addresses]
    return list(eni.ipv6_addresses if sort == "Ipv6Addresses" else backend.extras(eni).get(sort, []))


def _hold(eni, sort: str, values: list[str]) -> None:
    if sort == "PrivateIpAddresses":
        eni.private_ip_addresses = [{"PrivateIpAddress": v, "Primary": v == eni.private_ip_address} for v in values]
    elif sort == "Ipv6Addresses":
        eni.ipv6_addresses = values
    else:
        backend.extras(eni)[sort] = values


def _view(eni) -> dict:
    extras, attachment = backend.extras(eni), eni.instance and eni.attachment
    return {
        "NetworkInterfaceId": eni.id,
        "OwnerId": eni.owner_id,
        "VpcId": eni.vpc_id,
        "SubnetId": eni.subnet_id,
        "AvailabilityZone": eni.availability_zone,
        "Description": eni.description,
        "InterfaceType": eni.interface_type,
        "RequesterManaged": "gateway" in extras,
        "MacAddress": eni.mac_address,
        "SourceDestCheck": eni.source_dest_check,
        "Status": "in-use" if attachment or extras.get("lambda") else "available",
        "Groups": [{"GroupId": g.id, "GroupName": g.name} for g in sorted(eni.group_set, key=lambda g: g.id)],
        "PrivateIpAddress": eni.private_ip_address,
        "PrivateIpAddresses": [
            {"PrivateIpAddress": address, "Primary": address == eni.private_ip_address}
            for address in sorted(_held(eni, "PrivateIpAddresses"))
        ],
        "Ipv6Addresses": [
            {"Ipv6Address": address, "IsPrimaryIpv6": address == extras.get("primary_ipv6")}
            for address in eni.ipv6_addresses
        ],
        "Ipv4Prefixes": [{"Ipv4Prefix": prefix} for prefix in _held(eni, "Ipv4Prefixes")] or None,
        "Ipv6Prefixes": [{"Ipv6Prefix": prefix} for prefix in _held(eni, "Ipv6Prefixes")] or None,
        "Association": {"PublicIp": eni.public_ip} if eni.public_ip else None,
        "Attachment": attachment
        and {
            "AttachmentId": attachment.attachment_id,
            "InstanceId": attachment.instance_id,
            "DeviceIndex": int(attachment.device_index),
            "NetworkCardIndex": 0,
            "DeleteOnTermination": bool(attachment.delete_on_termination),
            "EnaSrdSpecification": extras.get("express"),
            "Status": "attached",
        },
    }


INTERFACE = Kind(
    "NetworkInterface",
    "eni",
    "InvalidNetworkInterfaceID.NotFound",
    models=lambda ec2: {eni.id: eni for eni in common.live_interfaces(ec2)},
    view=_view,
    filters={
        "network-interface-id": "NetworkInterfaceId",
        "attachment.attachment-id": "Attachment.AttachmentId",
        "attachment.instance-id": "Attachment.InstanceId",
        "group-id": "Groups.GroupId",
        "subnet-id": "SubnetId",
        "vpc-id": "VpcId",
    },
)
lag.creates("ec2", "CreateNetworkInterface", "result.NetworkInterface.NetworkInterfaceId", INTERFACE.not_found)


@after("ec2", "DescribeNetworkInterfaces")
def name_the_tags(call: Call, result: dict) -> None:
    for item in result["NetworkInterfaces"]:
        item["TagSet"] = item.pop("Tags") or []


def _check_groups(call: Call, subnet) -> None:
    if any(BY_PREFIX["sg"].get(call, id).vpc_id != subnet.vpc_id for id in call.params.get("Groups", [])):
        raise AwsError("InvalidGroup.NotFound", "You have specified two resources that belong to different networks.")


def allot(call: Call, subnet, sort: str, named: list[str], count: int) -> list[str]:
    """The named addresses, if the subnet has them free, or else `count` free ones."""
    _, version, length = SORTS[sort]
    block = next((block for block in common.subnet_blocks(subnet) if block.version == version), None)
    if block is None or (named and count):
        raise AwsError("InvalidParameterValue", f"{sort} need a range in the subnet, and exclude a count.")
    neighbours = [eni for eni in common.live_interfaces(backend.state(call)) if eni.subnet is subnet]
    taken = [ipaddress.ip_network(text) for eni in neighbours for each in SORTS for text in _held(eni, each)]

    def is_free(part) -> bool:
        return int(part[0]) >= int(block[0]) + RESERVED and not any(part.overlaps(other) for other in taken)

    parts = [common.network(text if "/" in text else f"{text}/{length}", version) for text in named]
    if not all(common.within(part, block) and part.prefixlen == length for part in parts):
        raise AwsError("InvalidParameterValue", "Address does not fall within the subnet's address range")
    if not all(map(is_free, parts)):
        raise AwsError("InvalidIPAddress.InUse", "The specified address is already in use.")
    free = filter(is_free, block.subnets(new_prefix=length))
    parts += [next(free) for _ in range(count)]
    return [str(part[0] if length == part.max_prefixlen else part) for part in parts]


@before("ec2", "CreateNetworkInterface")
def check_create(call: Call) -> None:
    params, subnet = call.params, BY_PREFIX["subnet"].get(call, call.params["SubnetId"])
    _check_groups(call, subnet)
    named = [params["PrivateIpAddress"]] if "PrivateIpAddress" in params else []
    if "PrivateIpAddresses" not in params:
        [params["PrivateIpAddress"]] = allot(call, subnet, "PrivateIpAddresses", named, not named)
    named, count = [item["Ipv6Address"] for item in params.get("Ipv6Addresses", [])], params.pop("Ipv6AddressCount", 0)
    if named or count:
        params["Ipv6Addresses"] = [{"Ipv6Address": a} for a in allot(call, subnet, "Ipv6Addresses", named, count)]


@after("ec2", "CreateNetworkInterface")
def keep_type(call: Call, result: dict) -> None:
    eni = INTERFACE.get(call, result["NetworkInterface"]["NetworkInterfaceId"])
    eni.interface_type = call.params.get("InterfaceType", "interface")


@instead("ec2", "AssignPrivateIpAddresses", "AssignIpv6Addresses")
def assign(call: Call) -> dict:
    eni = INTERFACE.get(call, call.params["NetworkInterfaceId"])
    given = common.exactly_one(call.params, [name for sort, (counter, *_) in SORTS.items() for name in (sort, counter)])
    sort = next(sort for sort, (counter, *_) in SORTS.items() if given in (sort, counter))
    added = allot(call, eni.subnet, sort, call.params.get(sort, []), call.params.get(SORTS[sort][0], 0))
    _hold(eni, sort, _held(eni, sort) + added)
    return {"NetworkInterfaceId": eni.id}


@instead("ec2", "UnassignPrivateIpAddresses", "UnassignIpv6Addresses")
def unassign(call: Call) -> None:
    eni, sort = INTERFACE.get(call, call.params["NetworkInterfaceId"]), common.exactly_one(call.params, SORTS)
    removable = set(_held(eni, sort)) - {eni.private_ip_address, backend.extras(eni).get("primary_ipv6")}
    if not set(call.params[sort]) <= removable:
        raise AwsError("InvalidParameterValue", f"Some of the addresses are not secondary addresses of {eni.id}")
    _hold(eni, sort, [value for value in _held(eni, sort) if value not in call.params[sort]])


@before("ec2", "ModifyNetworkInterfaceAttribute")
def check_attribute(call: Call) -> None:
    eni = INTERFACE.get(call, call.params["NetworkInterfaceId"])
    common.exactly_one(call.params, set(call.operation.input_shape.members) - {"NetworkInterfaceId", "DryRun"})
    _check_groups(call, eni.subnet)
    if "EnablePrimaryIpv6" in call.params and not (call.params["EnablePrimaryIpv6"] and eni.ipv6_addresses):
        raise AwsError("InvalidParameterValue", "A primary IPv6 address needs an address, and cannot be disabled.")


@after("ec2", "ModifyNetworkInterfaceAttribute")
def keep_attribute(call: Call, result: dict) -> None:
    eni = INTERFACE.get(call, call.params["NetworkInterfaceId"])
    if "EnaSrdSpecification" in call.params:
        backend.extras(eni)["express"] = call.params["EnaSrdSpecification"]
    if "Description" in call.params:
        eni.description = call.params["Description"].get("Value", "")
    if "EnablePrimaryIpv6" in call.params:
        backend.extras(eni)["primary_ipv6"] = eni.ipv6_addresses[0]


@before("ec2", "DeleteNetworkInterface")
def refuse_attached(call: Call) -> None:
    eni = INTERFACE.get(call, call.params["NetworkInterfaceId"])
    if eni.instance or backend.extras(eni).get("lambda"):
        raise AwsError("InvalidNetworkInterface.InUse", f"Interface: [{eni.id}] in use.")


def _model(id: str):
    return ec2_backends[ACCOUNT][REGION].enis[id]


def make_for_lambda(ec2, subnet: str, groups: list[str]) -> str:
    """An interface as Lambda makes one, which no caller of EC2 can. It is in use until `release`."""
    made = ec2.create_network_interface(SubnetId=subnet, Groups=groups, Description="AWS Lambda VPC ENI-function")
    eni = _model(made["NetworkInterface"]["NetworkInterfaceId"])
    eni.interface_type = "lambda"
    backend.extras(eni)["lambda"] = True
    return eni.id


def release(id: str) -> None:
    """Lambda detaches its interface, and lacks the right to delete it."""
    backend.extras(_model(id))["lambda"] = False
