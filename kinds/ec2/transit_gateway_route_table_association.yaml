kind: TransitGatewayRouteTableAssociation
about: Makes a transit gateway's table route the traffic from an attachment. An attachment has one such table.
like: [member, transit_entry]
identity: { form: "{transitGatewayRouteTableId}_{transitGatewayAttachmentId}" }
this: { TransitGatewayAttachmentId: "{key.transitGatewayAttachmentId}" }
create:
  call: AssociateTransitGatewayRouteTable
  reads:
    attachment: { call: DescribeTransitGatewayAttachments, filter: transit-gateway-attachment-id,
        value: "{key.transitGatewayAttachmentId}", match: transitGatewayAttachmentId,
        if: want.replaceExistingAssociation }
    table: { call: DescribeTransitGatewayRouteTables, filter: transit-gateway-route-table-id,
        value: "{key.transitGatewayRouteTableId}", match: transitGatewayRouteTableId,
        if: want.replaceExistingAssociation }
beforeCreate:
  - { if: raw.attachment.association.state = associating|disassociating, wait: true }
  - if: not raw.attachment.association.state = associated
      or raw.attachment.association.transitGatewayRouteTableId = {key.transitGatewayRouteTableId}
    stop: true
  # An attachment with no table drops its traffic, so the old one stays unless the new one can follow.
  - if: not raw.table.state = available or not raw.table.transitGatewayId = {raw.attachment.0.transitGatewayId}
    refuse: "{key.transitGatewayRouteTableId} is not an available table of {raw.attachment.0.transitGatewayId}, so
      {key.transitGatewayAttachmentId} keeps the one that it has"
  - call: DisassociateTransitGatewayRouteTable
    with: { TransitGatewayRouteTableId: "{raw.attachment.0.association.transitGatewayRouteTableId}" }
read: { call: GetTransitGatewayRouteTableAssociations, filter: transit-gateway-attachment-id,
    value: "{key.transitGatewayAttachmentId}", match: transitGatewayAttachmentId }
states: { at: state, busy: associating, deleting: disassociating, gone: disassociated, unready: associating }
# Those of a default table are in the attachments' own specs.
import: { under: TransitGatewayRouteTable, call: GetTransitGatewayRouteTableAssociations,
    name: "{id}_{item.transitGatewayAttachmentId}" }
beforeDelete: [{ if: raw.state = associating, wait: true }]
delete: { call: DisassociateTransitGatewayRouteTable,
    gone: [InvalidAssociation.NotFound, InvalidRouteTableID.NotFound, InvalidTransitGatewayAttachmentID.NotFound] }
local: [replaceExistingAssociation]
