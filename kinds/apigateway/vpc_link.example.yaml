apiVersion: apigateway.aws.upbound.io/v1beta1
kind: VPCLink
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    name: shop
    targetArnRefs: [{ name: balancer }]
---
needs:
  balancer: { example: elbv2/lb, with: { loadBalancerType: network, idleTimeout: null } }
changes:
  - { name: warehouse, description: To the stock system }
drifts:
  - name: elsewhere
skip:
  namesake: Two can exist side by side
