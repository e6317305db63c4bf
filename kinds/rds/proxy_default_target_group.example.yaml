apiVersion: rds.aws.upbound.io/v1beta2
kind: ProxyDefaultTargetGroup
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    dbProxyNameRef: { name: pool }
    connectionPoolConfig: { maxConnectionsPercent: 90 }
---
needs:
  pool: rds/proxy
changes:
  - connectionPoolConfig: { maxConnectionsPercent: 80, connectionBorrowTimeout: 60 }
drifts:
  - connectionPoolConfig: { maxConnectionsPercent: 70 }
samples:
  - values:
      connectionPoolConfig: { maxConnectionsPercent: 75, maxIdleConnectionsPercent: 10, connectionBorrowTimeout: 30,
          initQuery: SET x=1, sessionPinningFilters: [EXCLUDE_VARIABLE_SETS] }
remains: A proxy cannot be without it
skip:
  namesake: A parent's setting needs no proof
