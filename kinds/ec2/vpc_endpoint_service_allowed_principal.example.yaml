apiVersion: ec2.aws.upbound.io/v1beta1
kind: VPCEndpointServiceAllowedPrincipal
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    vpcEndpointServiceIdRef: { name: service }
    principalArn: arn:aws:iam::210987654321:root
---
needs:
  service: ec2/vpc_endpoint_service
immutable: { principalArn: "arn:aws:iam::210987654321:role/shop" }
replaced: true
importFields: [vpcEndpointServiceId]
