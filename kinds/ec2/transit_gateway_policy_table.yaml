kind: TransitGatewayPolicyTable
about: A table of a transit gateway's routing policies, as a peering with Cloud WAN needs.
like: transit
identity: { prefix: tgw-ptb-, at: transitGatewayPolicyTableId }
this: { TransitGatewayPolicyTableId: "{id}" }
gone: InvalidTransitGatewayPolicyTableId.NotFound
create: { call: CreateTransitGatewayPolicyTable, id: "{reply.transitGatewayPolicyTable.transitGatewayPolicyTableId}" }
# AWS documents no filter for this read.
read: { call: DescribeTransitGatewayPolicyTables, batch: TransitGatewayPolicyTableIds }
findByTag: DescribeTransitGatewayPolicyTables
delete: DeleteTransitGatewayPolicyTable
onDelete: noData
tags: { type: transit-gateway-policy-table, createParam: TagSpecifications.0.Tag,
    typeParam: TagSpecifications.0.ResourceType }
fields:
  arn: { text: "arn:{partition}:ec2:{region}:{account}:transit-gateway-policy-table/{id}" }
  transitGatewayId: { needed: true, immutable: true }
