apiVersion: cloudwatchlogs.aws.upbound.io/v1beta1
kind: ResourcePolicy
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    policyDocument: >-
      {"Version": "2012-10-17", "Statement": [{"Effect": "Allow", "Principal": {"Service": "route53.amazonaws.com"},
      "Action": ["logs:CreateLogStream", "logs:PutLogEvents"], "Resource": "*"}]}
---
needs:
  neighbour: cloudwatchlogs/resource_policy
changes:
  - policyDocument: >-
      {"Version": "2012-10-17", "Statement": [{"Effect": "Allow", "Principal": {"Service": "es.amazonaws.com"},
      "Action": ["logs:CreateLogStream", "logs:PutLogEvents"], "Resource": "*"}]}
drifts:
  - policyDocument: >-
      {"Version": "2012-10-17", "Statement": [{"Effect": "Allow", "Principal": "*", "Action": "logs:*", "Resource": "*"}]}
