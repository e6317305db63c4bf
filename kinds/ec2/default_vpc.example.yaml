apiVersion: ec2.aws.upbound.io/v1beta1
kind: DefaultVPC
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
---
changes:
  - enableDnsHostnames: false
  - enableDnsSupport: false
  - enableNetworkAddressUsageMetrics: true
  - assignGeneratedIpv6CidrBlock: true
  - assignGeneratedIpv6CidrBlock: false
drifts:
  - enableDnsSupport: true
notChanged:
  ipv6IpamPoolId ipv6NetmaskLength ipv6CidrBlock: They need a whole IPAM, so test_networks.py has them
  ipv6CidrBlockNetworkBorderGroup: The front has one border group in a region
notCleared:
  ipv6IpamPoolId: It needs a whole IPAM, so test_networks.py has it
listed: false
remains: Only forceDestroy deletes it
skip:
  namesake: A region's default needs no proof
