apiVersion: route53resolver.aws.upbound.io/v1beta1
kind: QueryLogConfigAssociation
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    resolverQueryLogConfigIdRef: { name: log }
    resourceIdRef: { name: vpc }
---
needs:
  vpc: ec2/vpc
  other: ec2/vpc
  log: route53resolver/query_log_config
immutable: { resourceId: "${other.id}" }
replaced: true
