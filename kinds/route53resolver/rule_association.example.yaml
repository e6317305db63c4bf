apiVersion: route53resolver.aws.upbound.io/v1beta1
kind: RuleAssociation
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    resolverRuleIdRef: { name: rule }
    vpcIdRef: { name: vpc }
---
needs:
  vpc: ec2/vpc
  other: ec2/vpc
  rule: { example: route53resolver/rule, with: { ruleType: SYSTEM, resolverEndpointIdRef: null, targetIp: null } }
immutable: { vpcId: "${other.id}" }
replaced: true
