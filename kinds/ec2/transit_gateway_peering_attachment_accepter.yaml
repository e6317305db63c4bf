kind: TransitGatewayPeeringAttachmentAccepter
about: Accepts a request to join two transit gateways. Deleting the object deletes the attachment.
like: [transit_attachment, transit_accepter]
create: { reads: { offer: DescribeTransitGatewayPeeringAttachments } }
read: DescribeTransitGatewayPeeringAttachments
states: { reason: status.message }
import:
  at: ""
  name: "{item.transitGatewayAttachmentId}"
  only: checkedAccount and not item.requesterTgwInfo.ownerId = {account} and item.state = available
    or not item.requesterTgwInfo.region = {region} and item.state = available
delete: DeleteTransitGatewayPeeringAttachment
onDelete: noData
afterUpdate: [{ if: raw.state = pendingAcceptance, call: AcceptTransitGatewayPeeringAttachment }]
fields:
  transitGatewayId: { from: accepterTgwInfo.transitGatewayId }
  peerTransitGatewayId: { from: requesterTgwInfo.transitGatewayId }
  peerAccountId: { from: requesterTgwInfo.ownerId }
  peerRegion: { from: requesterTgwInfo.region }
