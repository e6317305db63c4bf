kind: RouteTable
about: A table of routes. Route and RouteTableAssociation objects fill it and put it to use.
like: table
create: { call: CreateRouteTable, id: "{reply.routeTable.routeTableId}" }
import: { only: not item.associationSet.main }
delete: { call: DeleteRouteTable, gone: [InvalidRouteTableID.NotFound, InvalidRouteTableId.NotFound] }
onDelete: noData
tags: { type: route-table }
fields:
  vpcId: { needed: true, immutable: true, lateInit: true }
  # Only the routes that people manage: not local, propagated, or made by a gateway endpoint or VPC Lattice.
  route:
    where: not item.gatewayId = local|VpcLattice|vpce-* and not item.origin = EnableVgwRoutePropagation
      or item.gatewayId = vpce-* and not has item.destinationPrefixListId
    otherwise: []
