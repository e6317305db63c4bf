kind: TransitGatewayPrefixListReference
about: Routes every range of a prefix list, in a transit gateway's table.
like: transit_target
identity: { form: "{transitGatewayRouteTableId}_{prefixListId}" }
this: { PrefixListId: "{key.prefixListId}" }
create: CreateTransitGatewayPrefixListReference
read: { call: GetTransitGatewayPrefixListReferences, filter: prefix-list-id, value: "{key.prefixListId}",
    match: prefixListId }
states: { at: state, busy: [pending, modifying], deleting: deleting, unready: pending }
import: { call: GetTransitGatewayPrefixListReferences, name: "{id}_{item.prefixListId}" }
delete: { call: DeleteTransitGatewayPrefixListReference,
    gone: [InvalidPrefixListID.NotFound, InvalidRouteTableID.NotFound] }
update:
  ModifyTransitGatewayPrefixListReference: { together: true, wantedOnly: true,
      fields: [transitGatewayAttachmentId, blackhole] }
fields: { transitGatewayAttachmentId: { from: transitGatewayAttachment.transitGatewayAttachmentId } }
