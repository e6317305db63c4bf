apiVersion: elasticache.aws.upbound.io/v1beta1
kind: ServerlessCache
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    engine: redis
    majorEngineVersion: "7"
    networkType: ipv4
    subnetIds: [subnet-1, subnet-2]
---
needs:
  apps: { call: "elasticache:CreateUserGroup", with: { UserGroupId: apps, Engine: valkey } }
changes:
  - { description: Sessions, securityGroupIds: [sg-1], snapshotRetentionLimit: 3, dailySnapshotTime: "03:00" }
  - { engine: valkey, majorEngineVersion: "8", userGroupId: apps }
  - cacheUsageLimits: [{ dataStorage: [{ maximum: 20, unit: GB }] }]
drifts:
  - description: Other
immutable: { networkType: dual_stack }
samples:
  - values:
      cacheUsageLimits:
        - dataStorage: [{ minimum: 1, maximum: 10, unit: GB }]
          ecpuPerSecond: [{ minimum: 1000, maximum: 5000 }]
