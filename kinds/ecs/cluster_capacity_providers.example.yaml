apiVersion: ecs.aws.upbound.io/v1beta1
kind: ClusterCapacityProviders
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    clusterNameRef: { name: cluster }
    capacityProviders: [FARGATE]
---
needs:
  cluster: ecs/cluster
  other: ecs/cluster
changes:
  - capacityProviders: [FARGATE, FARGATE_SPOT]
    defaultCapacityProviderStrategy: [{ capacityProvider: FARGATE_SPOT, weight: 1 }]
drifts:
  - defaultCapacityProviderStrategy: []
immutable: { clusterName: other }
samples:
  - values: { defaultCapacityProviderStrategy: [{ capacityProvider: FARGATE, base: 1, weight: 2 }] }
remains: A cluster always has a list of them
skip:
  namesake: A parent's setting needs no proof
