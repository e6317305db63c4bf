apiVersion: ec2.aws.upbound.io/v1beta1
kind: VPC
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    cidrBlock: 10.0.0.0/16
    enableDnsHostnames: true
---
start:
  instanceTenancy: dedicated
changes:
  - enableDnsHostnames: false
  - enableDnsSupport: false
  - enableNetworkAddressUsageMetrics: true
  - instanceTenancy: default
  - assignGeneratedIpv6CidrBlock: true
  - assignGeneratedIpv6CidrBlock: false
drifts:
  - enableDnsSupport: true
immutable: { cidrBlock: 10.2.0.0/16 }
notChanged:
  ipv6IpamPoolId ipv6NetmaskLength ipv6CidrBlock: They need a whole IPAM, so test_networks.py has them
  ipv6CidrBlockNetworkBorderGroup: The front has one border group in a region
notCleared:
  instanceTenancy: AWS relaxes it only once, so test_removed_ec2_fields.py has it
  ipv6IpamPoolId: It needs a whole IPAM, so test_networks.py has it
skip:
  namesake: Two can exist side by side
