"""Route tables and their associations."""

from rig.front import backend, lag
from rig.front.call import AwsError, Call
from rig.front.ec2 import common, route, vpc
from rig.front.ec2.gateway import GATEWAY
from rig.front.ec2.kinds import Kind
from rig.front.ec2.subnet import SUBNET
from rig.front.hooks import after, before, instead

ASSOCIATED = {"State": "associated"}


def _view(table) -> dict:
    targets = ({table.main_association_id: None} if table.main_association_id else {}) | table.associations
    return {
        "RouteTableId": table.id,
        "VpcId": table.vpc_id,
        "OwnerId": table.owner_id,
        "Routes": list(map(route.view, table.routes.values())),
        "Associations": [
            {
                "RouteTableAssociationId": id,
                "RouteTableId": table.id,
                "Main": target is None,
                "SubnetId" if str(target).startswith("subnet-") else "GatewayId": target,
                "AssociationState": ASSOCIATED,
            }
            for id, target in targets.items()
        ],
        "PropagatingVgws": [{"GatewayId": id} for id in sorted(backend.extras(table).get("propagating", []))],
    }


TABLE = Kind(
    "RouteTable",
    "rtb",
    "InvalidRouteTableID.NotFound",
    models=lambda ec2: ec2.route_tables,
    view=_view,
    filters={
        "route-table-id": "RouteTableId",
        "vpc-id": "VpcId",
        "owner-id": "OwnerId",
        "association.gateway-id": "Associations.GatewayId",
        "association.main": "Associations.Main",
        "association.route-table-association-id": "Associations.RouteTableAssociationId",
        "association.route-table-id": "Associations.RouteTableId",
        "association.subnet-id": "Associations.SubnetId",
        "route.destination-cidr-block": "Routes.DestinationCidrBlock",
        "route.destination-ipv6-cidr-block": "Routes.DestinationIpv6CidrBlock",
        "route.destination-prefix-list-id": "Routes.DestinationPrefixListId",
        "route.egress-only-internet-gateway-id": "Routes.EgressOnlyInternetGatewayId",
        "route.gateway-id": "Routes.GatewayId",
        "route.instance-id": "Routes.InstanceId",
        "route.nat-gateway-id": "Routes.NatGatewayId",
        "route.origin": "Routes.Origin",
        "route.state": "Routes.State",
        "route.transit-gateway-id": "Routes.TransitGatewayId",
        "route.vpc-peering-connection-id": "Routes.VpcPeeringConnectionId",
    },
)
lag.creates("ec2", "CreateRouteTable", "result.RouteTable.RouteTableId", TABLE.not_found)
lag.creates("ec2", "AssociateRouteTable", "result.AssociationId", "InvalidAssociationID.NotFound")
lag.creates("ec2", "ReplaceRouteTableAssociation", "result.NewAssociationId", "InvalidAssociationID.NotFound")


@after("ec2", "CreateRouteTable")
def drop_routes_of_old_blocks(call: Call, result: dict) -> None:
    """moto gives a new table a local route for each block that its VPC has ever had."""
    table = TABLE.get(call, result["RouteTable"]["RouteTableId"])
    live = vpc.blocks(vpc.VPC.get(call, table.vpc_id))
    table.routes = {id: entry for id, entry in table.routes.items() if common.network(route.destination(entry)) in live}


@after("ec2", "CreateRouteTable")
def show_created(call: Call, result: dict) -> None:
    result["RouteTable"] = TABLE.item(TABLE.get(call, result["RouteTable"]["RouteTableId"]))
    result["ClientToken"] = call.params.get("ClientToken")


@before("ec2", "DeleteRouteTable")
def refuse_main_table(call: Call) -> None:
    """moto itself refuses a table with any other association."""
    if (table := TABLE.get(call, call.params["RouteTableId"])).main_association_id:
        raise common.dependency_violation("routeTable", table.id)


@before("ec2", "AssociateRouteTable")
def check_association(call: Call) -> None:
    ec2, table = backend.state(call), TABLE.get(call, call.params["RouteTableId"])
    target = call.params[common.exactly_one(call.params, ("SubnetId", "GatewayId"))]
    if "SubnetId" in call.params:
        vpc_ids = [SUBNET.get(call, target).vpc_id]
    elif target.startswith("igw-"):
        vpc_ids = [attachment["VpcId"] for attachment in GATEWAY.view(GATEWAY.get(call, target))["Attachments"]]
    else:
        vpc_ids = route.networks_of(ec2, "GatewayId", target)
    if table.vpc_id not in vpc_ids:
        raise route.different_networks(table, target)
    if any(target in other.associations.values() for other in ec2.route_tables.values()):
        raise AwsError("Resource.AlreadyAssociated", f"{target} is already associated with a route table")


@after("ec2", "AssociateRouteTable")
def show_state(call: Call, result: dict) -> None:
    result["AssociationState"] = ASSOCIATED


@before("ec2", "ReplaceRouteTableAssociation")
def check_replacement(call: Call) -> None:
    table, id = TABLE.get(call, call.params["RouteTableId"]), call.params["AssociationId"]
    for other in backend.state(call).route_tables.values():
        if id in other.all_associations_ids and other.vpc_id != table.vpc_id:
            raise route.different_networks(table, id)


@before("ec2", "DisassociateRouteTable")
def refuse_main_association(call: Call) -> None:
    id = call.params["AssociationId"]
    if any(table.main_association_id == id for table in backend.state(call).route_tables.values()):
        raise AwsError("InvalidParameterValue", f"cannot disassociate the main route table association {id}")


@instead("ec2", "EnableVgwRoutePropagation", "DisableVgwRoutePropagation")
def propagate(call: Call) -> None:
    table, gateway = TABLE.get(call, call.params["RouteTableId"]), call.params["GatewayId"]
    gateways = backend.extras(table).setdefault("propagating", set())
    if call.action.startswith("Disable"):
        gateways.discard(gateway)
    elif table.vpc_id in route.networks_of(backend.state(call), "GatewayId", gateway):
        gateways.add(gateway)
    else:
        raise AwsError("Gateway.NotAttached", f"The gateway {gateway} is not attached to {table.vpc_id}")
