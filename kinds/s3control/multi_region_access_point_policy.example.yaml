apiVersion: s3control.aws.upbound.io/v1beta2
kind: MultiRegionAccessPointPolicy
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    details:
      name: front
      policy: '{"Statement":[{"Action":"s3:GetObject","Effect":"Allow","Principal":{"AWS":"arn:aws:iam::123456789012:root"},"Resource":"arn:aws:s3::123456789012:accesspoint/*"}],"Version":"2012-10-17"}'
---
needs:
  front: s3control/multi_region_access_point
changes:
  - details:
      policy: '{"Statement":[{"Action":"s3:PutObject","Effect":"Allow","Principal":{"AWS":"arn:aws:iam::123456789012:root"},"Resource":"arn:aws:s3::123456789012:accesspoint/*"}],"Version":"2012-10-17"}'
drifts:
  - details:
      policy: '{"Statement":[{"Action":"s3:DeleteObject","Effect":"Allow","Principal":{"AWS":"arn:aws:iam::123456789012:root"},"Resource":"arn:aws:s3::123456789012:accesspoint/*"}],"Version":"2012-10-17"}'
immutable: { details: { name: back } }
remains: S3 cannot remove it
skip:
  namesake: A parent's setting needs no proof
