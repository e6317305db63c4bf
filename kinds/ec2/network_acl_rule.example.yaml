apiVersion: ec2.aws.upbound.io/v1beta1
kind: NetworkACLRule
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    networkAclIdRef: { name: acl }
    ruleNumber: 100
    ruleAction: allow
    protocol: "6"
    cidrBlock: 10.0.0.0/16
    fromPort: 443
    toPort: 443
---
needs:
  acl: ec2/network_acl
changes:
  - { ruleAction: deny, fromPort: 20, toPort: 22 }
  - { protocol: "17", cidrBlock: null, ipv6CidrBlock: "::/0" }
drifts:
  - ruleAction: allow
immutable: { ruleNumber: 200 }
replaced: true
samples:
  - beside: { protocol: "1", fromPort: null, toPort: null }
    values: { icmpType: 3, icmpCode: 4 }
importName: "${acl.id}:100:17:false"
