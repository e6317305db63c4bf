apiVersion: ec2.aws.upbound.io/v1beta1
kind: VPCEndpointSubnetAssociation
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    vpcEndpointIdRef: { name: endpoint }
    subnetIdRef: { name: subnet }
---
needs:
  endpoint: { example: ec2/vpc_endpoint, with: { subnetConfiguration: null } }
  subnet: { example: ec2/subnet, with: { availabilityZone: us-east-1a } }
  subnet2: { example: ec2/subnet, with: { availabilityZone: us-east-1a, cidrBlock: 10.0.2.0/24 } }
immutable: { subnetId: "${subnet2.id}" }
replaced: true
