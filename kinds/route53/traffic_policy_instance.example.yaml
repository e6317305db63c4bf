apiVersion: route53.aws.upbound.io/v1beta1
kind: TrafficPolicyInstance
metadata:
  name: example
spec:
  forProvider:
    hostedZoneIdRef: { name: zone }
    name: www.example.com
    trafficPolicyIdRef: { name: shop }
    trafficPolicyVersion: 1
    ttl: 300
---
needs:
  zone: route53/zone
  shop: route53/traffic_policy
  blog: { example: route53/traffic_policy, with: { name: blog } }
  second: { call: "route53:CreateTrafficPolicyVersion", with: { Id: "${blog.id}", Document: "${blog.document}" } }
changes:
  - ttl: 60
  - { trafficPolicyId: "${blog.id}", trafficPolicyVersion: 2 }
drifts:
  - ttl: 5
immutable: { name: shop.example.com }
replaced: true
