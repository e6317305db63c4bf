"""Routes. moto checks few targets and forgets others, so a route's target is kept beside moto's object."""

from moto.ec2.models.route_tables import Route

from rig.front import backend, lag
from rig.front.call import AwsError, Call
from rig.front.ec2 import common
from rig.front.ec2.kinds import BY_PREFIX
from rig.front.hooks import instead

DESTINATIONS = ("DestinationCidrBlock", "DestinationIpv6CidrBlock", "DestinationPrefixListId")

# Each target's code when it does not exist. moto has nothing to check those with None against, so any value passes.
TARGETS = {
    "GatewayId": "InvalidGatewayID.NotFound",
    "EgressOnlyInternetGatewayId": "InvalidGatewayID.NotFound",
    "NatGatewayId": "InvalidNatGatewayID.NotFound",
    "NetworkInterfaceId": "InvalidNetworkInterfaceID.NotFound",
    "InstanceId": "InvalidInstanceID.NotFound",
    "VpcPeeringConnectionId": "InvalidVpcPeeringConnectionID.NotFound",
    "TransitGatewayId": "InvalidTransitGatewayID.NotFound",
    "CarrierGatewayId": "InvalidCarrierGatewayID.NotFound",
    "VpcEndpointId": "InvalidVpcEndpointId.NotFound",
    "LocalGatewayId": None,
    "CoreNetworkArn": None,
    "OdbNetworkArn": None,
}
MAY_TAKE_LOCAL_TRAFFIC = ("NatGatewayId", "NetworkInterfaceId", "InstanceId", "VpcEndpointId")

lag.creates("ec2", "CreateRoute", " || ".join(f"params.{d}" for d in DESTINATIONS), None, parent="params.RouteTableId")


def networks_of(ec2, kind: str, id: str) -> list[str]:
    """The VPCs that can route to a target. Raises AwsError if it does not exist."""
    match kind:
        case "GatewayId" if gateway := ec2.internet_gateways.get(id):
            return [gateway.vpc.id] if gateway.vpc else []
        case "GatewayId" if gateway := ec2.vpn_gateways.get(id):
            return [vpc_id for vpc_id, attachment in gateway.attachments.items() if attachment.state == "attached"]
        case "EgressOnlyInternetGatewayId" if gateway := ec2.egress_only_internet_gateways.get(id):
            return [gateway.vpc_id]
        case "NatGatewayId" if (gateway := ec2.nat_gateways.get(id)) and gateway.state != "deleted":
            return [gateway.vpc_id]
        case "CarrierGatewayId" if gateway := ec2.carrier_gateways.get(id):
            return [gateway.vpc_id]
        case "VpcEndpointId" if (endpoint := ec2.vpc_end_points.get(id)) and endpoint.state != "deleted":
            return [endpoint.vpc_id]
        case "NetworkInterfaceId" if interface := ec2.enis.get(id):
            return [interface.subnet.vpc_id]
        case "InstanceId" if found := [instance for instance in common.live_instances(ec2) if instance.id == id]:
            return [found[0].vpc_id]
        case "VpcPeeringConnectionId" if peering := ec2.vpc_pcxs.get(id):
            return [peering.vpc.id, peering.peer_vpc.id]
        case "TransitGatewayId" if id in ec2.transit_gateways:
            return list(ec2.vpcs)
        case _ if TARGETS[kind] is None:
            return list(ec2.vpcs)
    raise AwsError(TARGETS[kind], f"The ID '{id}' does not exist")


def different_networks(table, id: str) -> AwsError:
    return AwsError("InvalidParameterValue", f"route table {table.id} and {id} belong to different networks")


def destination(route: Route) -> str:
    if route.destination_prefix_list:
        return route.destination_prefix_list.id
    return str(common.network(route.destination_cidr_block or route.destination_ipv6_cidr_block))


def view(route: Route) -> dict:
    ec2, where = route.route_table.ec2_backend, destination(route)
    item = {
        DESTINATIONS[2 if route.destination_prefix_list else 1 if ":" in where else 0]: where,
        "Origin": "CreateRouteTable" if route.local else "CreateRoute",
        "State": "active",
    }
    if not (target := backend.extras(route).get("target")):
        return item | {"GatewayId": "local" if route.local else route.gateway and route.gateway.id}
    kind, id = target
    try:
        reachable = route.route_table.vpc_id in networks_of(ec2, kind, id)
    except AwsError:
        reachable = False
    item |= {"GatewayId" if kind == "VpcEndpointId" else kind: id, "State": "active" if reachable else "blackhole"}
    for interface in common.live_interfaces(ec2) if kind in ("InstanceId", "NetworkInterfaceId") else []:
        if interface.instance and id in (interface.id, interface.instance.id):
            item |= {
                "NetworkInterfaceId": interface.id,
                "InstanceId": interface.instance.id,
                "InstanceOwnerId": ec2.account_id,
            }
    return item


@instead("ec2", "CreateRoute")
def create(call: Call) -> dict:
    table, where, existing = _locate(call)
    target = _target(call, table, where)
    if existing:
        raise AwsError("RouteAlreadyExists", f"The route identified by {where} already exists.")
    prefix_list = common.prefix_list(call, where) if "DestinationPrefixListId" in call.params else None
    route = Route(table, *(call.params.get(name) for name in DESTINATIONS[:2]), prefix_list)
    backend.extras(route)["target"] = target
    table.routes[route.id] = route
    return {"Return": True}


@instead("ec2", "ReplaceRoute")
def replace(call: Call) -> None:
    table, where, route = _locate(call)
    if route is None:
        raise AwsError("InvalidParameterValue", f"There is no route defined for '{where}' in the route table.")
    back_to_local = call.params.get("LocalTarget") and route.local
    backend.extras(route)["target"] = None if back_to_local else _target(call, table, where)


@instead("ec2", "DeleteRoute")
def delete(call: Call) -> None:
    table, where, route = _locate(call)
    if route is None:
        raise AwsError("InvalidRoute.NotFound", f"no route with destination {where} in route table {table.id}")
    if route.local:
        raise AwsError("InvalidParameterValue", f"cannot remove local route {where} in route table {table.id}")
    del table.routes[route.id]


def _locate(call: Call) -> tuple:
    """The call's table, its destination, and the route that is there now or None."""
    common.normalise_cidr(call.params, "DestinationCidrBlock", 4)
    common.normalise_cidr(call.params, "DestinationIpv6CidrBlock", 6)
    where = call.params[common.exactly_one(call.params, DESTINATIONS)]
    table = BY_PREFIX["rtb"].get(call, call.params["RouteTableId"])
    return table, where, next((route for route in table.routes.values() if destination(route) == where), None)


def _target(call: Call, table, where: str) -> tuple[str, str]:
    kind = common.exactly_one(call.params, TARGETS)
    id = call.params[kind]
    if table.vpc_id not in networks_of(backend.state(call), kind, id):
        raise different_networks(table, id)
    if kind == "EgressOnlyInternetGatewayId" and "DestinationCidrBlock" in call.params:
        raise AwsError("InvalidParameterValue", "An egress-only internet gateway takes IPv6 destinations only.")
    if "DestinationPrefixListId" not in call.params and kind not in MAY_TAKE_LOCAL_TRAFFIC:
        local = [common.network(destination(route)) for route in table.routes.values() if route.local]
        if any(common.within(common.network(where), block) for block in local):
            raise AwsError("InvalidParameterValue", f"The destination {where} is within a CIDR block of the VPC.")
    return kind, id
