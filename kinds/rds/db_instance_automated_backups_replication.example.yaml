apiVersion: rds.aws.upbound.io/v1beta1
kind: DBInstanceAutomatedBackupsReplication
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    sourceDbInstanceArnRef: { name: orders }
---
needs:
  orders:
    example: rds/instance
    with: { region: us-west-2, backupRetentionPeriod: 1, dbSubnetGroupNameRef: null, vpcSecurityGroupIdRefs: null,
        storageEncrypted: null, kmsKeyId: null }
start: { retentionPeriod: 14 }
immutable: { retentionPeriod: 21 }
