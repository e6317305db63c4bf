kind: TransitGatewayRouteTable
about: A table of a transit gateway's routes.
like: transit
identity: { prefix: tgw-rtb-, at: transitGatewayRouteTableId }
this: { TransitGatewayRouteTableId: "{id}" }
create: { call: CreateTransitGatewayRouteTable, id: "{reply.transitGatewayRouteTable.transitGatewayRouteTableId}" }
read: { call: DescribeTransitGatewayRouteTables, filter: transit-gateway-route-table-id }
findByTag: DescribeTransitGatewayRouteTables
# A default table comes and goes with its gateway.
import: { at: "", name: "{item.transitGatewayRouteTableId}",
    except: { inline: item.defaultAssociationRouteTable or item.defaultPropagationRouteTable } }
delete: { call: DeleteTransitGatewayRouteTable, gone: InvalidRouteTableID.NotFound }
onDelete: noData
tags: { type: transit-gateway-route-table, createParam: TagSpecifications.0.Tag,
    typeParam: TagSpecifications.0.ResourceType }
fields:
  arn: { text: "arn:{partition}:ec2:{region}:{account}:transit-gateway-route-table/{id}" }
  transitGatewayId: { needed: true, immutable: true }
