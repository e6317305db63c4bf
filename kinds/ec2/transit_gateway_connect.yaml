kind: TransitGatewayConnect
about: An attachment that carries GRE tunnels to appliances, over a VPC or Direct Connect attachment.
like: [transit_attachment, transit_defaults]
create: { call: CreateTransitGatewayConnect, id: "{reply.transitGatewayConnect.transitGatewayAttachmentId}" }
read: DescribeTransitGatewayConnects
findByTag: DescribeTransitGatewayConnects
delete: DeleteTransitGatewayConnect
onDelete: noData
immutable: [transportAttachmentId, transitGatewayId, protocol]
fields:
  transportAttachmentId: { member: transportTransitGatewayAttachmentId, needed: true }
  transitGatewayId: { send: null, unset: aws, volatile: true }
  protocol: { under: options, enum: true, initial: gre, otherwise: gre, unset: clear }
