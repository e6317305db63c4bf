apiVersion: ec2.aws.upbound.io/v1beta1
kind: DefaultNetworkACL
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    defaultNetworkAclIdRef: { name: vpc }
    ingress: [{ ruleNo: 100, action: allow, protocol: "-1", cidrBlock: 10.0.0.0/16 }]
    egress: [{ ruleNo: 100, action: allow, protocol: "-1", cidrBlock: 0.0.0.0/0 }]
---
needs:
  vpc: ec2/vpc
  subnet: ec2/subnet
  other: { example: ec2/network_acl, with: { subnetIds: ["${subnet.id}"] } }
changes:
  - ingress: &rules
      - { ruleNo: 100, action: deny, protocol: "6", ipv6CidrBlock: "::/0", fromPort: 22, toPort: 23 }
      - { ruleNo: 110, action: allow, protocol: "1", cidrBlock: 10.1.0.0/16, icmpType: 3, icmpCode: 4 }
    egress: *rules
  - subnetIds: ["${subnet.id}"]
drifts:
  - ingress: [{ ruleNo: 5, action: allow, protocol: "-1", cidrBlock: 0.0.0.0/0 }]
samples:
  - values: { ingress: *rules, egress: *rules }
    kept: ["*.fromPort", "*.toPort"]
  - values:
      ingress: &ports [{ ruleNo: 100, action: allow, protocol: "17", cidrBlock: 0.0.0.0/0, fromPort: 53, toPort: 54 }]
      egress: *ports
remains: A VPC cannot be without it
skip:
  namesake: A parent's setting needs no proof
