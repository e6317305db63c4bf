apiVersion: sns.aws.upbound.io/v1beta1
kind: TopicPolicy
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    arnRef: { name: orders }
    policy: '{"Version": "2012-10-17", "Statement": [{"Effect": "Allow", "Principal": {"AWS": "arn:aws:iam::123456789012:root"}, "Action": "sns:Publish", "Resource": "*"}]}'
---
needs:
  orders: { example: sns/topic, with: { signatureVersion: null, kmsMasterKeyId: null, displayName: null } }
changes:
  - policy: '{"Version": "2012-10-17", "Statement": [{"Effect": "Allow", "Principal": {"AWS": "arn:aws:iam::123456789012:root"}, "Action": "sns:Subscribe", "Resource": "*"}]}'
drifts:
  - policy: '{"Version": "2012-10-17", "Statement": [{"Effect": "Allow", "Principal": {"AWS": "arn:aws:iam::123456789012:root"}, "Action": "sns:DeleteTopic", "Resource": "*"}]}'
immutable: { arn: "arn:aws:sns:us-east-1:123456789012:second" }
replaced: true
remains: A topic always has a policy
skip:
  namesake: A parent's setting needs no proof
  replace: The old one remains. test_identity_services.py moves it to another topic
