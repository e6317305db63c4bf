apiVersion: docdb.aws.upbound.io/v1beta1
kind: Cluster
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    engineVersion: 4.0.0
    masterUsername: app
    masterPasswordSecretRef: { namespace: default, name: docdb-password, key: password }
    skipFinalSnapshot: true
    applyImmediately: true
    allowMajorVersionUpgrade: true
---
apiVersion: v1
kind: Secret
metadata: { namespace: default, name: docdb-password }
stringData: { password: first-Pa55word }
---
needs:
  vpc: ec2/vpc
  tuned: docdb/cluster_parameter_group
  apps: { example: ec2/security_group, with: { name: apps } }
changes:
  - { engineVersion: 5.0.0, dbClusterParameterGroupName: tuned, storageType: iopt1 }
  - vpcSecurityGroupIds: ["${apps.id}"]
    networkType: DUAL
    backupRetentionPeriod: 7
    preferredBackupWindow: 01:00-01:30
    preferredMaintenanceWindow: mon:02:00-mon:03:00
    enabledCloudwatchLogsExports: [audit]
    deletionProtection: true
    serverlessV2ScalingConfiguration: { minCapacity: 0.5, maxCapacity: 4 }
  - { deletionProtection: false, serverlessV2ScalingConfiguration: { minCapacity: 1, maxCapacity: 8 } }
drifts:
  - backupRetentionPeriod: 2
immutable: { masterUsername: root }
notChanged:
  manageMasterUserPassword globalClusterIdentifier: test_docdb.py changes them, with what else that takes
notCleared:
  manageMasterUserPassword: A password must take its place in the same edit, as in test_docdb.py
  globalClusterIdentifier: A cluster that has left cannot join again. test_docdb.py takes one out
