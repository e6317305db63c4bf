apiVersion: rds.aws.upbound.io/v1beta1
kind: ProxyEndpoint
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    dbProxyNameRef: { name: pool }
    targetRole: READ_ONLY
    vpcSubnetIds: ["${a.id}", "${b.id}"]
---
needs:
  pool: rds/proxy
changes:
  - vpcSecurityGroupIds: [sg-1, sg-2]
drifts:
  - vpcSecurityGroupIds: [sg-3]
immutable: { targetRole: READ_WRITE }
