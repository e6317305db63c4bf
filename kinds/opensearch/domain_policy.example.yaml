apiVersion: opensearch.aws.upbound.io/v1beta1
kind: DomainPolicy
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    domainNameRef: { name: search }
    accessPolicies: '{"Version": "2012-10-17", "Statement": [{"Effect": "Allow", "Action": "es:ESHttpGet",
      "Principal": {"AWS": "arn:aws:iam::123456789012:root"}, "Resource": "*"}]}'
---
needs:
  search: opensearch/domain
  other: { example: opensearch/domain, with: { domainName: other } }
changes:
  - accessPolicies: '{"Version": "2012-10-17", "Statement": [{"Effect": "Allow", "Action": "es:ESHttp*",
      "Principal": {"AWS": "arn:aws:iam::123456789012:root"}, "Resource": "*"}]}'
drifts:
  - accessPolicies: '{"Version": "2012-10-17", "Statement": [{"Effect": "Deny", "Action": "es:*", "Principal": "*",
      "Resource": "*"}]}'
immutable: { domainName: other }
replaced: true
skip:
  namesake: A parent's setting needs no proof
