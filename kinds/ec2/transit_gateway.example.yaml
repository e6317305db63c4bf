apiVersion: ec2.aws.upbound.io/v1beta1
kind: TransitGateway
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    description: The hub
---
changes:
  - description: The new hub
    amazonSideAsn: 64600
    autoAcceptSharedAttachments: enable
    dnsSupport: disable
    vpnEcmpSupport: disable
    securityGroupReferencingSupport: enable
    transitGatewayCidrBlocks: [10.200.0.0/24, 10.201.0.0/24]
  - { transitGatewayCidrBlocks: [10.201.0.0/24, 10.202.0.0/24], encryptionSupport: enable }
  - { defaultRouteTableAssociation: disable, defaultRouteTablePropagation: disable }
drifts:
  - dnsSupport: enable
  - transitGatewayCidrBlocks: [10.203.0.0/24]
start: { multicastSupport: enable }
immutable: { multicastSupport: disable }
notCleared:
  defaultRouteTableAssociation defaultRouteTablePropagation: Only a new gateway gets a default table
skip:
  namesake: Two can exist side by side
