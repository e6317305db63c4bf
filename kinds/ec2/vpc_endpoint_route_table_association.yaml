kind: VPCEndpointRouteTableAssociation
about: Adds a gateway endpoint's route to a route table. The external name is ENDPOINT/TABLE.
like: endpoint_part
is: [coexists]
identity: { form: "{vpcEndpointId}/{routeTableId}" }
read: { where: "item.routeTableIdSet = {key.routeTableId}" }
import: { at: routeTableIdSet }
delete: { with: { RemoveRouteTableId.0: "{key.routeTableId}" },
    gone: [InvalidVpcEndpointId.NotFound, InvalidRouteTableId.NotFound] }
rights: [DescribeRouteTables]
fields: { routeTableId: { send: AddRouteTableId.0, text: "{key.routeTableId}" } }
