apiVersion: elasticache.aws.upbound.io/v1beta1
kind: ParameterGroup
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    name: tuned
    family: redis7
    parameter: [{ name: maxmemory-policy, value: allkeys-lru }]
---
changes:
  - parameter: [{ name: maxmemory-policy, value: noeviction }, { name: timeout, value: "300" }]
  - parameter: [{ name: timeout, value: "600" }]
drifts:
  - parameter: [{ name: maxmemory-policy, value: allkeys-lfu }]
immutable: { family: valkey8 }
samples:
  - values: { parameter: [{ name: timeout, value: "60" }] }
