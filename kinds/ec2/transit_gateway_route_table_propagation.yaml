kind: TransitGatewayRouteTablePropagation
about: Makes a transit gateway's table learn an attachment's routes.
like: [association, transit_entry]
identity: { form: "{transitGatewayRouteTableId}_{transitGatewayAttachmentId}" }
this: { TransitGatewayAttachmentId: "{key.transitGatewayAttachmentId}" }
create: EnableTransitGatewayRouteTablePropagation
read: { call: GetTransitGatewayRouteTablePropagations, filter: transit-gateway-attachment-id,
    value: "{key.transitGatewayAttachmentId}", match: transitGatewayAttachmentId }
states: { at: state, busy: enabling, deleting: disabling, gone: disabled, unready: enabling }
# Those of a default table are in the attachments' own specs.
import: { under: TransitGatewayRouteTable, call: GetTransitGatewayRouteTablePropagations,
    name: "{id}_{item.transitGatewayAttachmentId}" }
beforeDelete: [{ if: raw.state = enabling, wait: true }]
delete:
  call: DisableTransitGatewayRouteTablePropagation
  gone: [InvalidRouteTableID.NotFound, InvalidTransitGatewayAttachmentID.NotFound,
    TransitGatewayRouteTablePropagation.NotFound]
