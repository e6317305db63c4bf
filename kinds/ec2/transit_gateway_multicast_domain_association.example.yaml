apiVersion: ec2.aws.upbound.io/v1beta1
kind: TransitGatewayMulticastDomainAssociation
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    transitGatewayMulticastDomainIdRef: { name: domain }
    transitGatewayAttachmentIdRef: { name: attachment }
    subnetIdRef: { name: subnet }
---
needs:
  hub: { example: ec2/transit_gateway, with: { multicastSupport: enable } }
  domain: ec2/transit_gateway_multicast_domain
  attachment: ec2/transit_gateway_vpc_attachment
  domain2: ec2/transit_gateway_multicast_domain
immutable: { transitGatewayMulticastDomainId: "${domain2.id}" }
replaced: true
