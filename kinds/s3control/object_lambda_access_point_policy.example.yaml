apiVersion: s3control.aws.upbound.io/v1beta1
kind: ObjectLambdaAccessPointPolicy
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    nameRef: { name: resized }
    policy: '{"Statement":[{"Action":"s3-object-lambda:GetObject","Effect":"Allow","Principal":{"AWS":"arn:aws:iam::123456789012:root"},"Resource":"arn:aws:s3-object-lambda:us-east-1:123456789012:accesspoint/resized"}],"Version":"2012-10-17"}'
---
needs:
  resized: s3control/object_lambda_access_point
  cropped: { example: s3control/object_lambda_access_point, with: { name: cropped } }
changes:
  - policy: '{"Statement":[{"Action":"s3-object-lambda:ListBucket","Effect":"Allow","Principal":{"AWS":"arn:aws:iam::123456789012:root"},"Resource":"arn:aws:s3-object-lambda:us-east-1:123456789012:accesspoint/resized"}],"Version":"2012-10-17"}'
drifts:
  - policy: '{"Statement":[{"Action":"s3-object-lambda:PutObject","Effect":"Allow","Principal":{"AWS":"arn:aws:iam::123456789012:root"},"Resource":"arn:aws:s3-object-lambda:us-east-1:123456789012:accesspoint/resized"}],"Version":"2012-10-17"}'
immutable: { name: cropped }
replaced: true
skip:
  namesake: A parent's setting needs no proof
