"""Elastic IP addresses. moto lets any of them be taken away or released, whatever uses it."""

from rig.front import backend, lag
from rig.front.call import AwsError, Call
from rig.front.ec2 import common
from rig.front.ec2.interface import INTERFACE
from rig.front.ec2.kinds import Kind
from rig.front.hooks import after, before, instead


def holder(address):
    """The interface that has the address, or None."""
    return address.eni if address.eni in common.live_interfaces(address.ec2_backend) else None


def is_used(address) -> bool:
    return bool(holder(address) or backend.extras(address).get("gateway"))


def associate(address, eni, private_ip: str) -> None:
    address.ec2_backend.associate_address(eni=eni, allocation_id=address.id, reassociate=True)
    backend.extras(address)["private_ip"] = private_ip


def _view(address) -> dict:
    eni = holder(address)
    return {
        "AllocationId": address.id,
        "PublicIp": address.public_ip,
        "Domain": "vpc",
        "PublicIpv4Pool": "amazon",
        "NetworkBorderGroup": address.ec2_backend.region_name,
        "AssociationId": address.association_id if is_used(address) else None,
        "NetworkInterfaceId": eni and eni.id,
        "NetworkInterfaceOwnerId": eni and eni.owner_id,
        "InstanceId": eni and eni.instance and eni.instance.id,
        "PrivateIpAddress": eni and backend.extras(address).get("private_ip", eni.private_ip_address),
    }


ADDRESS = Kind(
    "Address",
    "eipalloc",
    "InvalidAllocationID.NotFound",
    models=lambda ec2: {address.id: address for address in ec2.addresses},
    view=_view,
    filters={
        "allocation-id": "AllocationId",
        "association-id": "AssociationId",
        "instance-id": "InstanceId",
        "network-interface-id": "NetworkInterfaceId",
        "public-ip": "PublicIp",
    },
    selectors={"AllocationIds": "AllocationId", "PublicIps": "PublicIp"},
)
lag.creates("ec2", "AllocateAddress", "result.AllocationId", ADDRESS.not_found)


@before("ec2", "AllocateAddress")
def check_allocation(call: Call) -> None:
    params = call.params
    pool = params.get("IpamPoolId") or params.get("CustomerOwnedIpv4Pool") or params.get("PublicIpv4Pool", "amazon")
    if pool != "amazon":
        raise AwsError("InvalidParameterValue", f"The pool ID '{pool}' does not exist")
    if params.get("NetworkBorderGroup", call.region) != call.region:
        raise AwsError("InvalidParameterValue", f"The network border group is not one of {call.region}")
    params["Domain"] = "vpc"


@instead("ec2", "AssociateAddress")
def associate_with_target(call: Call) -> dict:
    ec2, params, address = backend.state(call), call.params, ADDRESS.get(call, call.params["AllocationId"])
    if common.exactly_one(params, ("InstanceId", "NetworkInterfaceId")) == "InstanceId":
        found = [instance for instance in common.live_instances(ec2) if instance.id == params["InstanceId"]]
        if not found:
            raise AwsError("InvalidInstanceID.NotFound", f"The instance ID '{params['InstanceId']}' does not exist")
        eni = found[0].nics[0]
    else:
        eni = INTERFACE.get(call, params["NetworkInterfaceId"])
    _refuse_managed(address, eni)
    private_ip = params.get("PrivateIpAddress", eni.private_ip_address)
    if private_ip not in [item["PrivateIpAddress"] for item in eni.private_ip_addresses]:
        raise AwsError("InvalidParameterValue", f"The address {private_ip} is not one of {eni.id}")
    if is_used(address) and params.get("AllowReassociation") is False:
        raise AwsError("Resource.AlreadyAssociated", f"resource {address.id} is already associated")
    for other in ec2.addresses:
        if other is address or (holder(other) is eni and _view(other)["PrivateIpAddress"] == private_ip):
            ec2.disassociate_address(address=other.public_ip)
    associate(address, eni, private_ip)
    return {"AssociationId": address.association_id}


@before("ec2", "DisassociateAddress")
def check_disassociation(call: Call) -> None:
    for address in backend.state(call).addresses:
        if address.association_id and address.association_id == call.params.get("AssociationId"):
            _refuse_managed(address)


@before("ec2", "ReleaseAddress")
def refuse_used(call: Call) -> None:
    if is_used(address := ADDRESS.get(call, call.params["AllocationId"])):
        raise AwsError("InvalidIPAddress.InUse", f"Address {address.public_ip} is in use.")


@after("ec2", "DescribeAddressesAttribute")
def show_reverse_names(call: Call, result: dict) -> None:
    for item in result["Addresses"]:
        item["PtrRecord"] = backend.extras(ADDRESS.get(call, item["AllocationId"])).get("ptr")


@instead("ec2", "ModifyAddressAttribute")
def set_reverse_name(call: Call) -> dict:
    backend.extras(ADDRESS.get(call, call.params["AllocationId"]))["ptr"] = call.params["DomainName"] + "."
    return {}


def _refuse_managed(*models) -> None:
    if any(backend.extras(model).get("gateway") for model in models):
        raise AwsError("AuthFailure", "You do not have permission to access the specified resource.")
