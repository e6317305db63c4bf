kind: EgressOnlyInternetGateway
about: Lets a VPC open IPv6 connections to the internet, and lets none in.
like: tagged
identity: { by: aws, prefix: eigw-, at: egressOnlyInternetGatewayId }
this: { EgressOnlyInternetGatewayId: "{id}" }
gone: [InvalidEgressOnlyInternetGatewayId.NotFound, InvalidGatewayID.NotFound]
create: { call: CreateEgressOnlyInternetGateway, id: "{reply.egressOnlyInternetGateway.egressOnlyInternetGatewayId}" }
read: { call: DescribeEgressOnlyInternetGateways, batch: EgressOnlyInternetGatewayId }
findByTag: { call: DescribeEgressOnlyInternetGateways, tags: tagSet }
delete: DeleteEgressOnlyInternetGateway
onDelete: noData
tags: { type: egress-only-internet-gateway, searchable: null }
fields: { vpcId: { from: attachmentSet.vpcId, needed: true, immutable: true, lateInit: true } }
