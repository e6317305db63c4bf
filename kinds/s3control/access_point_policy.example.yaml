apiVersion: s3control.aws.upbound.io/v1beta1
kind: AccessPointPolicy
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    accessPointArn: ${front.AccessPointArn}
    policy: '{"Statement":[{"Action":"s3:GetObject","Effect":"Allow","Principal":{"AWS":"arn:aws:iam::123456789012:root"},"Resource":"arn:aws:s3:us-east-1:123456789012:accesspoint/front/object/*"}],"Version":"2012-10-17"}'
---
needs:
  assets: s3/bucket
  front: { call: "s3control:CreateAccessPoint", with: { AccountId: "123456789012", Name: front, Bucket: "${assets.id}" } }
  back: { call: "s3control:CreateAccessPoint", with: { AccountId: "123456789012", Name: back, Bucket: "${assets.id}" } }
changes:
  - policy: '{"Statement":[{"Action":"s3:PutObject","Effect":"Allow","Principal":{"AWS":"arn:aws:iam::123456789012:root"},"Resource":"arn:aws:s3:us-east-1:123456789012:accesspoint/front/object/*"}],"Version":"2012-10-17"}'
drifts:
  - policy: '{"Statement":[{"Action":"s3:DeleteObject","Effect":"Allow","Principal":{"AWS":"arn:aws:iam::123456789012:root"},"Resource":"arn:aws:s3:us-east-1:123456789012:accesspoint/front/object/*"}],"Version":"2012-10-17"}'
immutable: { accessPointArn: "${back.AccessPointArn}" }
replaced: true
skip:
  namesake: A parent's setting needs no proof
