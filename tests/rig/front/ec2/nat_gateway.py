"""NAT gateways. moto's are zonal, have one address and never fail. Here each change is under way for one read."""

from moto.ec2.models.core import TaggedEC2Resource
from moto.ec2.utils import random_eip_association_id, random_nat_gateway_id

from rig.front import backend, lag
from rig.front.call import AwsError, Call
from rig.front.ec2 import address, common, interface, tags
from rig.front.ec2.address import ADDRESS
from rig.front.ec2.kinds import BY_PREFIX, Kind
from rig.front.hooks import after, instead

MOST_ELASTIC_IPS = 2  # of a zonal gateway
NEXT_STATE = {"pending": "available", "deleting": "deleted"}


class Regional(TaggedEC2Resource):
    def __init__(self, ec2, vpc_id: str):
        self.ec2_backend, self.id, self.vpc_id = ec2, random_nat_gateway_id(), vpc_id
        self.subnet_id, self._eni, self.connectivity_type = None, None, "public"


def _view(gateway) -> dict:
    return {
        "NatGatewayId": gateway.id,
        "State": gateway.state,
        "VpcId": gateway.vpc_id,
        "SubnetId": gateway.subnet_id,
        "ConnectivityType": gateway.connectivity_type,
        "AvailabilityMode": "zonal" if gateway.subnet_id else "regional",
        "NatGatewayAddresses": [dict(item) for item in gateway.address_set],
        **backend.extras(gateway),
    }


GATEWAY = Kind(
    "NatGateway",
    "nat",
    "NatGatewayNotFound",
    models=lambda ec2: ec2.nat_gateways,
    view=_view,
    filters={"nat-gateway-id": "NatGatewayId", "state": "State", "subnet-id": "SubnetId", "vpc-id": "VpcId"},
)
lag.creates("ec2", "CreateNatGateway", "result.NatGateway.NatGatewayId", GATEWAY.not_found)


@after("ec2", "DescribeNatGateways")
def advance(call: Call, result: dict) -> None:
    for gateway in (GATEWAY.get(call, item["NatGatewayId"]) for item in result["NatGateways"]):
        gateway.state = NEXT_STATE.get(gateway.state, gateway.state)
        for item in list(gateway.address_set):
            if item["Status"] in ("disassociating", "unassigning"):
                _free(call, gateway, item)
                gateway.address_set.remove(item)
            item["Status"] = "succeeded"


def _private_ips(call: Call, gateway, named: list[str], count: int) -> list[str]:
    ips = interface.allot(call, gateway._eni.subnet, "PrivateIpAddresses", named, 0 if named else count)
    gateway._eni.private_ip_addresses += [{"PrivateIpAddress": ip, "Primary": False} for ip in ips]
    return ips


def _add(call: Call, gateway, allocation: str | None, ip: str | None, **more) -> None:
    item = {"PrivateIp": ip, "NetworkInterfaceId": gateway._eni and gateway._eni.id, "IsPrimary": False}
    if allocation:
        elastic = ADDRESS.get(call, allocation)
        elastic.association_id, backend.extras(elastic)["gateway"] = random_eip_association_id(), gateway.id
        if gateway._eni:
            address.associate(elastic, gateway._eni, ip)
        item |= {"AllocationId": allocation, "PublicIp": elastic.public_ip, "AssociationId": elastic.association_id}
    gateway.address_set.append(item | {"Status": "associating" if allocation else "assigning"} | more)


def _free(call: Call, gateway, item: dict) -> None:
    if "AllocationId" in item:
        backend.state(call).disassociate_address(address=item["PublicIp"])
        del backend.extras(ADDRESS.get(call, item["AllocationId"]))["gateway"]
    if eni := gateway._eni:
        eni.private_ip_addresses = [
            ip for ip in eni.private_ip_addresses if ip["PrivateIpAddress"] != item["PrivateIp"]
        ]


def _refuse(params: dict, sort: str, *names: str) -> None:
    for name in set(names) & set(params):
        raise AwsError("InvalidParameterCombination", f"{name} is not supported for a {sort} NAT gateway.")


def _zone(call: Call, params: dict) -> dict:
    given = params[common.exactly_one(params, ("AvailabilityZone", "AvailabilityZoneId"))]
    for zone in backend.state(call).describe_availability_zones():
        if given in (zone.name, zone.zone_id):
            return {"AvailabilityZone": zone.name, "AvailabilityZoneId": zone.zone_id}
    raise AwsError("InvalidParameterValue", f"Invalid availability zone: {given}")


def _create_regional(call: Call):
    params = call.params
    _refuse(params, "regional", "SubnetId", "AllocationId", "PrivateIpAddress", "SecondaryAllocationIds")
    zones = [(_zone(call, item), item["AllocationIds"]) for item in params.get("AvailabilityZoneAddresses", [])]
    gateway = Regional(backend.state(call), BY_PREFIX["vpc"].get(call, params.get("VpcId")).id)
    gateway.state, gateway.address_set = "pending", []
    backend.extras(gateway).update(
        dict.fromkeys(("AutoProvisionZones", "AutoScalingIps"), "disabled" if zones else "enabled")
    )
    for zone, allocations in zones:
        for allocation in allocations:
            _add(call, gateway, allocation, None, **zone)
    backend.state(call).nat_gateways[gateway.id] = gateway
    return gateway


def _create_zonal(call: Call):
    ec2, params, sort = backend.state(call), call.params, call.params.get("ConnectivityType", "public")
    _refuse(params, "zonal", "VpcId", "AvailabilityZoneAddresses")
    subnet = BY_PREFIX["subnet"].get(call, params.get("SubnetId"))
    if sort == "public":
        _refuse(params, sort, "SecondaryPrivateIpAddressCount")
        elastic = [
            ADDRESS.get(call, id) for id in (params.get("AllocationId"), *params.get("SecondaryAllocationIds", []))
        ]
    else:
        _refuse(params, sort, "AllocationId", "SecondaryAllocationIds")
        elastic = []
    named = [params["PrivateIpAddress"]] if "PrivateIpAddress" in params else []
    [primary] = interface.allot(call, subnet, "PrivateIpAddresses", named, not named)
    gateway = ec2.create_nat_gateway(subnet.id, None, connectivity_type=sort)
    gateway.state, gateway.address_set, eni = "pending", [], gateway._eni
    if failure := _failure(ec2, subnet, elastic):
        gateway.state = "failed"
        backend.extras(gateway).update(zip(("FailureCode", "FailureMessage"), failure, strict=True))
        del ec2.enis[eni.id]
        return gateway
    eni.private_ip_address, eni.private_ip_addresses = primary, [{"PrivateIpAddress": primary, "Primary": True}]
    eni.description, backend.extras(eni)["gateway"] = f"Interface for NAT Gateway {gateway.id}", gateway.id
    count = params.get("SecondaryPrivateIpAddressCount", len(elastic[1:]))
    for index, ip in enumerate(
        [primary, *_private_ips(call, gateway, params.get("SecondaryPrivateIpAddresses", []), count)]
    ):
        _add(call, gateway, elastic[index].id if elastic else None, ip, IsPrimary=index == 0)
    return gateway


def _failure(ec2, subnet, elastic: list) -> tuple[str, str] | None:
    """AWS accepts these creates, and fails them afterwards."""
    if elastic and not any(door.vpc and door.vpc.id == subnet.vpc_id for door in ec2.internet_gateways.values()):
        return "Gateway.NotAttached", f"Network {subnet.vpc_id} has no Internet gateway attached"
    for used in filter(address.is_used, elastic):
        return "Resource.AlreadyAssociated", f"Elastic IP address [{used.id}] is already associated"
    return None


@instead("ec2", "CreateNatGateway")
def create(call: Call) -> dict:
    gateway = (_create_regional if call.params.get("AvailabilityMode") == "regional" else _create_zonal)(call)
    gateway.add_tags(tags.requested(call))
    return {"NatGateway": GATEWAY.item(gateway) | {"State": "pending"}, "ClientToken": call.params.get("ClientToken")}


@instead("ec2", "DeleteNatGateway")
def delete(call: Call) -> dict:
    gateway = GATEWAY.get(call, call.params["NatGatewayId"])
    if gateway.state in ("pending", "available"):
        for item in gateway.address_set:
            _free(call, gateway, item)
        gateway.state, gateway.address_set = "deleting", []
        backend.state(call).enis.pop(gateway._eni and gateway._eni.id, None)
    return {"NatGatewayId": gateway.id}


def _idle(call: Call):
    gateway, sort = GATEWAY.get(call, call.params["NatGatewayId"]), "private" if "Private" in call.action else "public"
    if gateway.connectivity_type != sort:
        raise AwsError("InvalidParameter", f"{gateway.id} is not a {sort} NAT gateway.")
    if gateway.state != "available" or any(item["Status"] != "succeeded" for item in gateway.address_set):
        raise AwsError("IncorrectState", f"{gateway.id} has a change in progress.")
    return gateway


@instead("ec2", "AssociateNatGatewayAddress")
def associate(call: Call) -> dict:
    gateway, allocations = _idle(call), call.params["AllocationIds"]
    if any(address.is_used(ADDRESS.get(call, id)) for id in allocations):
        raise AwsError("Resource.AlreadyAssociated", "An Elastic IP address is already associated.")
    if not gateway.subnet_id:
        ips, zone = [None] * len(allocations), _zone(call, call.params)
    elif len(gateway.address_set) + len(allocations) > MOST_ELASTIC_IPS:
        raise AwsError("NatGatewayLimitExceeded", f"A gateway may have {MOST_ELASTIC_IPS} Elastic IP addresses.")
    else:
        ips, zone = _private_ips(call, gateway, call.params.get("PrivateIpAddresses", []), len(allocations)), {}
    for allocation, ip in zip(allocations, ips, strict=True):
        _add(call, gateway, allocation, ip, **zone)
    return {"NatGatewayId": gateway.id}


@instead("ec2", "AssignPrivateNatGatewayAddress")
def assign(call: Call) -> dict:
    gateway, params = _idle(call), call.params
    common.exactly_one(params, ("PrivateIpAddresses", "PrivateIpAddressCount"))
    for ip in _private_ips(call, gateway, params.get("PrivateIpAddresses", []), params.get("PrivateIpAddressCount")):
        _add(call, gateway, None, ip)
    return {"NatGatewayId": gateway.id}


@instead("ec2", "DisassociateNatGatewayAddress", "UnassignPrivateNatGatewayAddress")
def drain(call: Call) -> dict:
    gateway, public = _idle(call), "AssociationIds" in call.params
    held = {
        item["AssociationId" if public else "PrivateIp"]: item for item in gateway.address_set if not item["IsPrimary"]
    }
    named = call.params["AssociationIds" if public else "PrivateIpAddresses"]
    if not set(named) <= set(held):
        raise AwsError("InvalidParameter", f"Some of these are not secondary addresses of {gateway.id}.")
    for name in named:
        held[name]["Status"] = "disassociating" if public else "unassigning"
    return {"NatGatewayId": gateway.id}
