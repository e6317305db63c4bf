kind: CarrierGateway
about: A VPC's door to a carrier's network, from its subnets in Wavelength Zones. A VPC has at most one.
like: tagged
is: [checkFirst]
identity: { by: aws, prefix: cagw-, at: carrierGatewayId }
this: { CarrierGatewayId: "{id}" }
create: { call: CreateCarrierGateway, id: "{reply.carrierGateway.carrierGatewayId}" }
read: { call: DescribeCarrierGateways, filter: carrier-gateway-id }
findByKey: { call: DescribeCarrierGateways, filter: vpc-id, value: "{key.vpcId}", match: vpcId }
states: { at: state, busy: pending, deleting: deleting, gone: deleted }
delete: { call: DeleteCarrierGateway, gone: InvalidCarrierGatewayID.NotFound }
onDelete: noData
tags: { type: carrier-gateway }
fields:
  arn: { text: "arn:{partition}:ec2:{region}:{raw.ownerId}:carrier-gateway/{id}" }
  vpcId: { key: true, needed: true, immutable: true }
