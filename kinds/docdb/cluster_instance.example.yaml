apiVersion: docdb.aws.upbound.io/v1beta1
kind: ClusterInstance
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    clusterIdentifierRef: { name: orders }
    instanceClass: db.t4g.medium
    applyImmediately: true
---
needs:
  orders: docdb/cluster
changes:
  - instanceClass: db.r6g.large
  - promotionTier: 3
    caCertIdentifier: rds-ca-ecc384-g1
    preferredMaintenanceWindow: mon:02:00-mon:03:00
    enablePerformanceInsights: true
    copyTagsToSnapshot: true
    autoMinorVersionUpgrade: false
  - performanceInsightsKmsKeyId: arn:aws:kms:us-east-1:123456789012:key/0c5f1e6a-8f5d-4b7e-9c1d-2a3b4c5d6e7f
drifts:
  - promotionTier: 9
immutable: { clusterIdentifier: sales }
