apiVersion: ec2.aws.upbound.io/v1beta1
kind: VPCEndpointService
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    acceptanceRequired: true
    networkLoadBalancerArnsRefs: [{ name: balancer }]
---
needs:
  balancer: { example: elbv2/lb, with: { name: first, loadBalancerType: network, idleTimeout: null } }
  balancer2: { example: elbv2/lb, with: { name: second, loadBalancerType: network, idleTimeout: null } }
  firewall: { example: elbv2/lb, with: &gateway { name: firewall, loadBalancerType: gateway, idleTimeout: null,
      internal: null } }
  firewall2: { example: elbv2/lb, with: { <<: *gateway, name: firewall2 } }
changes:
  - { acceptanceRequired: false, privateDnsName: shop.example.com, networkLoadBalancerArns: ["${balancer2.arn}"] }
  - { supportedIpAddressTypes: [ipv4, ipv6], supportedRegions: [us-east-1, eu-west-1] }
  - { supportedIpAddressTypes: [ipv6], supportedRegions: [us-east-1, us-west-2] }
drifts:
  - acceptanceRequired: true
samples:
  - made: { networkLoadBalancerArns: null, gatewayLoadBalancerArns: ["${firewall.arn}"] }
    values: { gatewayLoadBalancerArns: ["${firewall2.arn}"] }
skip:
  namesake: Two can exist side by side
