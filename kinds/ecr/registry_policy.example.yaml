apiVersion: ecr.aws.upbound.io/v1beta1
kind: RegistryPolicy
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    policy: >-
      {"Version": "2012-10-17", "Statement": [{"Sid": "Replicate", "Effect": "Allow", "Action": "ecr:ReplicateImage",
      "Principal": {"AWS": "arn:aws:iam::210987654321:root"}, "Resource": "arn:aws:ecr:us-east-1:123456789012:repository/*"}]}
---
changes:
  - policy: >-
      {"Version": "2012-10-17", "Statement": [{"Sid": "Create", "Effect": "Allow", "Action": "ecr:CreateRepository",
      "Principal": {"AWS": "arn:aws:iam::210987654321:root"}, "Resource": "arn:aws:ecr:us-east-1:123456789012:repository/*"}]}
drifts:
  - policy: >-
      {"Version": "2012-10-17", "Statement": [{"Sid": "All", "Effect": "Allow", "Action": "ecr:ReplicateImage",
      "Principal": "*", "Resource": "*"}]}
skip:
  namesake: An account's setting needs no proof
