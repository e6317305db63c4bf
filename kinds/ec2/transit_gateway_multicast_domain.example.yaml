apiVersion: ec2.aws.upbound.io/v1beta1
kind: TransitGatewayMulticastDomain
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    transitGatewayIdRef: { name: hub }
    staticSourcesSupport: enable
---
needs:
  hub: { example: ec2/transit_gateway, with: { multicastSupport: enable } }
start: { staticSourcesSupport: disable, igmpv2Support: enable, autoAcceptSharedAssociations: enable }
immutable: { igmpv2Support: disable }
skip:
  namesake: Two can exist side by side
