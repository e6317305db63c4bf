apiVersion: ec2.aws.upbound.io/v1beta1
kind: DefaultSubnet
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    availabilityZone: us-east-1a
---
needs:
  vpc: { example: ec2/default_vpc, with: { assignGeneratedIpv6CidrBlock: true } }
start:
  ipv6CidrBlock: ${subnet(vpc.ipv6CidrBlock, `64`, `0`)}
changes:
  - mapPublicIpOnLaunch: false
  - ipv6CidrBlock: ${subnet(vpc.ipv6CidrBlock, `64`, `1`)}
  - privateDnsHostnameTypeOnLaunch: resource-name
drifts:
  - mapPublicIpOnLaunch: true
immutable: { availabilityZone: us-east-1b }
notChanged: &outpost
  mapCustomerOwnedIpOnLaunch customerOwnedIpv4Pool: A default subnet is never on an Outpost
notCleared: *outpost
listed: false
remains: Only forceDestroy deletes it
skip:
  namesake: A zone's default needs no proof
