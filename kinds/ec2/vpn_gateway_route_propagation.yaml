kind: VPNGatewayRoutePropagation
about: Makes a VPC's route table learn the routes of a virtual private gateway.
like: association
identity: { form: "{vpnGatewayId}_{routeTableId}" }
this: { GatewayId: "{key.vpnGatewayId}", RouteTableId: "{key.routeTableId}" }
create: EnableVgwRoutePropagation
read: { call: DescribeRouteTables, filter: route-table-id, value: "{key.routeTableId}", match: routeTableId,
    part: propagatingVgwSet, where: "item.gatewayId = {key.vpnGatewayId}" }
# A VPC has one such gateway. A main table's is in its DefaultRouteTable.
import: { at: "", name: "{item.propagatingVgwSet.0.gatewayId}_{item.routeTableId}",
    except: { inline: item.associationSet.main } }
delete: { call: DisableVgwRoutePropagation, gone: InvalidRouteTableID.NotFound }
fields: { routeTableId: { text: "{key.routeTableId}" }, vpnGatewayId: { member: gatewayId } }
