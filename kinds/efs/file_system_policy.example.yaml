apiVersion: efs.aws.upbound.io/v1beta1
kind: FileSystemPolicy
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    fileSystemIdRef: { name: files }
    policy: >-
      {"Version": "2012-10-17", "Id": "files", "Statement": [{"Sid": "Read", "Effect": "Allow", "Resource": "*",
      "Principal": {"AWS": "arn:aws:iam::123456789012:root"}, "Action": "elasticfilesystem:ClientMount"}]}
---
needs:
  files: efs/file_system
  others: efs/file_system
changes:
  - policy: >-
      {"Version": "2012-10-17", "Id": "files", "Statement": [{"Sid": "Write", "Effect": "Allow", "Resource": "*",
      "Principal": {"AWS": "arn:aws:iam::123456789012:root"}, "Action": "elasticfilesystem:ClientWrite"}]}
drifts:
  - policy: >-
      {"Version": "2012-10-17", "Id": "files", "Statement": [{"Sid": "All", "Effect": "Allow", "Resource": "*",
      "Principal": "*", "Action": "elasticfilesystem:Client*"}]}
immutable: { fileSystemId: "${others.id}" }
replaced: true
skip:
  namesake: A parent's setting needs no proof
