apiVersion: ec2.aws.upbound.io/v1beta1
kind: TransitGatewayMulticastGroupMember
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    transitGatewayMulticastDomainIdRef: { name: domain }
    networkInterfaceIdRef: { name: interface }
    groupIpAddress: 239.1.0.1
---
needs:
  hub: { example: ec2/transit_gateway, with: { multicastSupport: enable } }
  joined: ec2/transit_gateway_multicast_domain_association
  interface: ec2/network_interface
immutable: { groupIpAddress: 239.1.0.2 }
replaced: true
