kind: InternetGateway
about: A VPC's door to the internet.
like: tagged
identity: { by: aws, prefix: igw-, at: internetGatewayId }
this: { InternetGatewayId: "{id}" }
create: { call: CreateInternetGateway, id: "{reply.internetGateway.internetGatewayId}" }
read: { call: DescribeInternetGateways, filter: internet-gateway-id }
delete: { call: DeleteInternetGateway, gone: InvalidInternetGatewayID.NotFound }
tags: { type: internet-gateway }
beforeDelete:
  - &await { if: raw.attachmentSet.state = detaching, wait: true }
  - &detach { if: has have.vpcId, call: DetachInternetGateway, with: { VpcId: "{have.vpcId}" },
      gone: Gateway.NotAttached }
onDelete: noData
update:
  attachment:
    fields: [vpcId]
    rules: [*await, *detach, { call: AttachInternetGateway, with: { VpcId: "{want.vpcId}" } }]
unset: { clear: [vpcId] }
fields:
  arn: { text: "arn:{partition}:ec2:{region}:{raw.ownerId}:internet-gateway/{id}" }
  # Detaching cuts a whole VPC off, so dropping the reference alone does not do it.
  vpcId: { from: attachmentSet.vpcId, parent: true, protects: true, drastic: true, mayBeEmpty: true }
