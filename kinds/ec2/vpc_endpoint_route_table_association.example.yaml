apiVersion: ec2.aws.upbound.io/v1beta1
kind: VPCEndpointRouteTableAssociation
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    vpcEndpointIdRef: { name: endpoint }
    routeTableIdRef: { name: table }
---
needs:
  endpoint: { example: ec2/vpc_endpoint, with: { vpcEndpointType: Gateway, subnetConfiguration: null } }
  table: ec2/route_table
  table2: ec2/route_table
immutable: { routeTableId: "${table2.id}" }
replaced: true
