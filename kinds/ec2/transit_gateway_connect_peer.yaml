kind: TransitGatewayConnectPeer
about: A GRE tunnel with two BGP sessions, between a transit gateway and an appliance.
like: transit
identity: { prefix: tgw-connect-peer-, at: transitGatewayConnectPeerId }
this: { TransitGatewayConnectPeerId: "{id}" }
create: { call: CreateTransitGatewayConnectPeer, id: "{reply.transitGatewayConnectPeer.transitGatewayConnectPeerId}" }
read: { call: DescribeTransitGatewayConnectPeers, filter: transit-gateway-connect-peer-id }
findByTag: DescribeTransitGatewayConnectPeers
delete: { call: DeleteTransitGatewayConnectPeer, gone: InvalidTransitGatewayConnectPeerID.NotFound }
onDelete: noData
tags: { type: transit-gateway-connect-peer }
fieldsAt: connectPeerConfiguration
needed: [transitGatewayAttachmentId]
immutable: [transitGatewayAttachmentId, peerAddress, insideCidrBlocks, &chosen [bgpAsn, transitGatewayAddress]]
volatile: *chosen
unset: { aws: *chosen }
fields:
  arn: { text: "arn:{partition}:ec2:{region}:{account}:transit-gateway-connect-peer/{id}" }
  peerAddress transitGatewayAddress: { normal: normal_ipv6 }
  insideCidrBlocks: { normal: normal_cidr }
  bgpAsn: { send: BgpOptions.PeerAsn, from: connectPeerConfiguration.bgpConfigurations.peerAsn }
  bgpPeerAddress: { from: connectPeerConfiguration.bgpConfigurations.peerAddress }
  bgpTransitGatewayAddresses: { from: connectPeerConfiguration.bgpConfigurations.transitGatewayAddress }
