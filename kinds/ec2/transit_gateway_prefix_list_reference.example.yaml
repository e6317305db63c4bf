apiVersion: ec2.aws.upbound.io/v1beta1
kind: TransitGatewayPrefixListReference
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    transitGatewayRouteTableIdRef: { name: hub }
    transitGatewayAttachmentIdRef: { name: attachment }
    prefixListIdRef: { name: sites }
---
needs:
  hub: ec2/transit_gateway
  attachment: ec2/transit_gateway_vpc_attachment
  sites: ec2/managed_prefix_list
  partners: { example: ec2/managed_prefix_list, with: { name: partners } }
changes:
  - { transitGatewayAttachmentId: null, blackhole: true }
  - { transitGatewayAttachmentId: "${attachment.id}", blackhole: false }
drifts:
  - { transitGatewayAttachmentId: null, blackhole: true }
immutable: { prefixListId: "${partners.id}" }
replaced: true
