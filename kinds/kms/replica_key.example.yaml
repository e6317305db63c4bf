apiVersion: kms.aws.upbound.io/v1beta1
kind: ReplicaKey
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    description: Orders
    primaryKeyArnRef: { name: primary }
---
needs:
  primary: { example: kms/key, with: { region: us-west-2, multiRegion: true } }
changes:
  - description: Invoices
    policy: '{"Version": "2012-10-17", "Statement": [{"Effect": "Allow", "Principal": {"AWS": "arn:aws:iam::123456789012:root"}, "Action": ["kms:*"], "Resource": "*"}]}'
    enabled: false
drifts:
  - enabled: true
immutable: { primaryKeyArn: "arn:aws:kms:us-west-2:123456789012:key/mrk-00000000000000000000000000000000" }
