apiVersion: ram.aws.upbound.io/v1beta1
kind: ResourceAssociation
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    resourceShareArnRef: { name: share }
    resourceArn: arn:aws:ec2:us-east-1:123456789012:transit-gateway/tgw-0123456789abcdef0
---
needs:
  share: ram/resource_share
immutable: { resourceArn: "arn:aws:ec2:us-east-1:123456789012:subnet/subnet-0123456789abcdef0" }
replaced: true
