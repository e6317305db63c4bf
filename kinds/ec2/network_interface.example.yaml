apiVersion: ec2.aws.upbound.io/v1beta1
kind: NetworkInterface
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    subnetIdRef: { name: subnet }
    description: Front door
---
needs:
  vpc: { example: ec2/vpc, with: { assignGeneratedIpv6CidrBlock: true } }
  subnet: { example: ec2/subnet, with: { ipv6CidrBlock: "${subnet(vpc.ipv6CidrBlock, `64`, `0`)}" } }
  web: ec2/security_group
  mail: { example: ec2/security_group, with: { name: mail } }
  subnet2: { example: ec2/subnet, with: { cidrBlock: 10.0.2.0/24 } }
start:
  interfaceType: interface
  securityGroups: ["${web.id}"]
  sourceDestCheck: false
  privateIps: [10.0.1.50, 10.0.1.51]
changes:
  - description: ""
    securityGroups: ["${mail.id}", "${web.id}"]
    sourceDestCheck: true
    privateIps: [10.0.1.50, 10.0.1.52]
    ipv4Prefixes: [10.0.1.128/28]
    ipv6Addresses: ["${host(subnet.ipv6CidrBlock, `100`)}"]
    ipv6Prefixes: ["${subnet(subnet.ipv6CidrBlock, `80`, `9`)}"]
  - privateIps: null
    ipv4Prefixes: null
    ipv6Addresses: null
    ipv6Prefixes: null
    privateIpsCount: 3
    ipv4PrefixCount: 3
    ipv6AddressCount: 3
    ipv6PrefixCount: 3
  - { privateIpsCount: 0, ipv4PrefixCount: 0, ipv6AddressCount: 0, ipv6PrefixCount: 0 }
  - privateIpsCount: null
    ipv4PrefixCount: null
    ipv6AddressCount: null
    ipv6PrefixCount: null
    privateIpList: [10.0.1.50, 10.0.1.9]
    ipv6AddressList: ["${host(subnet.ipv6CidrBlock, `201`)}", "${host(subnet.ipv6CidrBlock, `200`)}"]
    enablePrimaryIpv6: true
drifts:
  - securityGroups: ["${web.id}"]
  - privateIpList: [10.0.1.50, 10.0.1.9, 10.0.1.8]
immutable: { subnetId: "${subnet2.id}" }
skip:
  namesake: Two can exist side by side
notChanged:
  enaSrdSpecification.*: &attached It takes an attachment, which test_endpoints.py makes
notCleared:
  enaSrdSpecification*: *attached
