kind: TransitGatewayPeeringAttachment
about: A request to join two transit gateways, and the attachment that comes of it.
like: transit_attachment
create: { call: CreateTransitGatewayPeeringAttachment, taken: DuplicateTransitGatewayAttachment,
    id: "{reply.transitGatewayPeeringAttachment.transitGatewayAttachmentId}" }
read: DescribeTransitGatewayPeeringAttachments
states: { reason: status.message }
findByTag: null
findByKey:
  call: DescribeTransitGatewayPeeringAttachments
  where: item.requesterTgwInfo.transitGatewayId = {key.transitGatewayId} and not item.state = rejected|failed
    and item.accepterTgwInfo.transitGatewayId = {key.peerTransitGatewayId}
import: { at: "", name: "{item.transitGatewayAttachmentId}", except: { ended: item.state = reject*|fail* },
    only: "item.requesterTgwInfo.ownerId = {account} and item.requesterTgwInfo.region = {region}
    or not checkedAccount and item.requesterTgwInfo.region = {region}" }
delete: DeleteTransitGatewayPeeringAttachment
onDelete: noData
key: &ends [transitGatewayId, peerTransitGatewayId]
needed: *ends
immutable: [*ends, peerAccountId, peerRegion, options]
notLateInit: [peerAccountId, options]
volatile: [peerAccountId, options]
anyRegion: [peerTransitGatewayId]
enum: [options.dynamicRouting]
unset: { clear: [options], aws: [peerAccountId] }
fields:
  transitGatewayId: { from: requesterTgwInfo.transitGatewayId }
  peerTransitGatewayId: { from: accepterTgwInfo.transitGatewayId }
  peerAccountId: { from: accepterTgwInfo.ownerId, initial: "{checkedAccount}" }
  peerRegion: { from: accepterTgwInfo.region }
  options: { otherwise: { dynamicRouting: disable } }
