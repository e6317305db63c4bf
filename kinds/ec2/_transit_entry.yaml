# Something in a transit gateway's route table. A kind says whether it is an association or a member.
identity: { by: key }
this: { TransitGatewayRouteTableId: "{key.transitGatewayRouteTableId}" }
gone: InvalidRouteTableID.NotFound
read: { with: { TransitGatewayRouteTableId: "{key.transitGatewayRouteTableId}" } }
import: { with: { TransitGatewayRouteTableId: "{id}" }, gone: InvalidRouteTableID.NotFound, at: "" }
fields: { transitGatewayRouteTableId: { text: "{key.transitGatewayRouteTableId}" } }
