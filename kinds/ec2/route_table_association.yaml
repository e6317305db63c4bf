kind: RouteTableAssociation
about: Makes a subnet or a gateway use a route table.
like: table_association
create: { call: AssociateRouteTable, id: "{reply.associationId}" }
read: { where: "item.routeTableAssociationId = {id}" }
findByKey: { where: "item.subnetId = {key.subnetId} or not has key.subnetId and item.gatewayId = {key.gatewayId}" }
import: { at: associationSet, except: { inline: item.main }, name: "{item.routeTableAssociationId}" }
delete: DisassociateRouteTable
fields: { subnetId gatewayId: { key: true, needed: true, immutable: true, lateInit: true, oneOf: side } }
