apiVersion: dynamodb.aws.upbound.io/v1beta1
kind: ResourcePolicy
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    resourceArnRef: { name: orders }
    confirmRemoveSelfResourceAccess: false
    policy: >-
      {"Version": "2012-10-17", "Statement": [{"Effect": "Allow", "Principal": {"AWS": "arn:aws:iam::210987654321:root"},
      "Action": "dynamodb:GetItem", "Resource": "*"}]}
---
needs:
  orders: dynamodb/table
  others: dynamodb/table
changes:
  - policy: >-
      {"Version": "2012-10-17", "Statement": [{"Effect": "Allow", "Principal": {"AWS": "arn:aws:iam::210987654321:root"},
      "Action": "dynamodb:Query", "Resource": "*"}]}
drifts:
  - policy: >-
      {"Version": "2012-10-17", "Statement": [{"Effect": "Allow", "Principal": {"AWS": "arn:aws:iam::111122223333:root"},
      "Action": "dynamodb:*", "Resource": "*"}]}
immutable: { resourceArn: "${others.arn}" }
replaced: true
skip:
  namesake: A parent's setting needs no proof
