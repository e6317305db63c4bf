kind: TransitGatewayRoute
about: A static route in a transit gateway's table.
like: transit_target
identity: { form: "{transitGatewayRouteTableId}_{destinationCidrBlock}", canonical: canonical_route }
create: CreateTransitGatewayRoute
# One read serves all of a table's routes. A prefix list's routes are static too, and are its reference's.
read: { call: SearchTransitGatewayRoutes, filter: type, value: static, match: type,
    where: not item.prefixListId and not item.state = deleted, pick: pick_route }
states: { at: state, busy: pending, deleting: deleting, unready: pending }
import: { call: SearchTransitGatewayRoutes, with: { Filter.0.Name: type, Filter.0.Value.0: static },
    only: not item.prefixListId, name: "{id}_{item.destinationCidrBlock}" }
delete: { call: DeleteTransitGatewayRoute, with: &route { DestinationCidrBlock: "{key.destinationCidrBlock}" },
    gone: [InvalidRoute.NotFound, InvalidRouteTableID.NotFound] }
update:
  ReplaceTransitGatewayRoute: { with: *route, together: true, wantedOnly: true,
      fields: [transitGatewayAttachmentId, blackhole] }
fields:
  destinationCidrBlock: { format: check_any_cidr, normal: normal_cidr }
  transitGatewayAttachmentId: { from: transitGatewayAttachments.transitGatewayAttachmentId }
  # The state is "blackhole" also while an attachment is down.
  blackhole: { from: type, where: not raw.transitGatewayAttachments.transitGatewayAttachmentId, read: read_present }
