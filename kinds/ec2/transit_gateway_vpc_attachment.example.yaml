apiVersion: ec2.aws.upbound.io/v1beta1
kind: TransitGatewayVPCAttachment
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    transitGatewayIdRef: { name: hub }
    vpcIdRef: { name: vpc }
    subnetIdRefs: [{ name: subnet }]
---
needs:
  hub: ec2/transit_gateway
  vpc: ec2/vpc
  subnet: ec2/subnet
  beside: { example: ec2/subnet, with: { cidrBlock: 10.0.2.0/24 } }
  across: { example: ec2/subnet, with: { cidrBlock: 10.0.3.0/24, availabilityZone: us-east-1b } }
  hub2: ec2/transit_gateway
start: { transitGatewayDefaultRouteTableAssociation: false }
changes:
  - subnetIds: ["${beside.id}", "${across.id}"]
  - { applianceModeSupport: enable, dnsSupport: disable, ipv6Support: enable, securityGroupReferencingSupport: disable }
  - { transitGatewayDefaultRouteTableAssociation: true, transitGatewayDefaultRouteTablePropagation: false }
drifts:
  - subnetIds: ["${subnet.id}"]
  - transitGatewayDefaultRouteTablePropagation: true
immutable: { transitGatewayId: "${hub2.id}" }
