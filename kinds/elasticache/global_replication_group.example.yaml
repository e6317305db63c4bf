apiVersion: elasticache.aws.upbound.io/v1beta1
kind: GlobalReplicationGroup
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    globalReplicationGroupIdSuffix: sessions
    primaryReplicationGroupIdRef: { name: primary }
---
needs:
  primary: elasticache/replication_group
changes:
  - { globalReplicationGroupDescription: Sessions, cacheNodeType: cache.m7g.large, automaticFailoverEnabled: true }
  - { engine: valkey, engineVersion: "8.0", parameterGroupName: tuned }
  - numNodeGroups: 3
  - numNodeGroups: 2
drifts:
  - globalReplicationGroupDescription: Other
immutable: { globalReplicationGroupIdSuffix: carts }
