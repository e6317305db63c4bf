apiVersion: s3control.aws.upbound.io/v1beta2
kind: AccessPoint
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    name: front
    bucketRef: { name: assets }
---
needs:
  assets: s3/bucket
start:
  publicAccessBlockConfiguration: { blockPublicPolicy: false }
  vpcConfiguration: { vpcId: vpc-0123456789abcdef0 }
changes:
  - policy: '{"Statement":[{"Action":"s3:GetObject","Effect":"Allow","Principal":{"AWS":"arn:aws:iam::123456789012:root"},"Resource":"arn:aws:s3:us-east-1:123456789012:accesspoint/front/object/*"}],"Version":"2012-10-17"}'
drifts:
  - policy: "{}"
immutable: { name: back }
