apiVersion: s3.aws.upbound.io/v1beta2
kind: BucketReplicationConfiguration
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    bucketRef: { name: assets }
    role: arn:aws:iam::123456789012:role/replication
    rule: [{ status: Enabled, destination: { bucketRef: { name: copies } } }]
    tokenSecretRef: { namespace: default, name: lock, key: token }
---
apiVersion: v1
kind: Secret
metadata: { namespace: default, name: lock }
stringData: { token: throwaway-token }
---
needs:
  assets: { example: s3/bucket, with: { objectLockEnabled: true } }
  copies: { example: s3/bucket, with: { objectLockEnabled: true } }
  others: { example: s3/bucket, with: { objectLockEnabled: true } }
changes:
  - role: arn:aws:iam::123456789012:role/other
  - rule:
      - { id: all, status: Disabled, filter: {}, deleteMarkerReplication: { status: Enabled },
          destination: { bucket: "${others.arn}" } }
drifts:
  - rule: [{ status: Enabled, destination: { bucket: "${copies.arn}" } }]
samples:
  - values: { rule: [{ status: Enabled, prefix: old/, destination: { bucket: "${copies.arn}" } }] }
  - values:
      rule:
        - status: Enabled
          priority: 2
          filter: { prefix: logs/ }
          deleteMarkerReplication: { status: Disabled }
          existingObjectReplication: { status: Disabled }
          sourceSelectionCriteria: { replicaModifications: { status: Enabled },
            sseKmsEncryptedObjects: { status: Enabled } }
          destination:
            bucket: ${copies.arn}
            account: "123456789012"
            storageClass: STANDARD_IA
            accessControlTranslation: { owner: Destination }
            encryptionConfiguration: { replicaKmsKeyId: "arn:aws:kms:us-east-1:123456789012:key/1234abcd" }
            metrics: { status: Enabled, eventThreshold: { minutes: 15 } }
            replicationTime: { status: Enabled, time: { minutes: 15 } }
  - values:
      rule:
        - { status: Enabled, priority: 1, filter: { tag: { key: kind, value: log } },
            deleteMarkerReplication: { status: Disabled }, destination: { bucket: "${copies.arn}" } }
        - { status: Enabled, priority: 2, filter: { and: { prefix: a/, tags: { x: "1", y: "" } } },
            deleteMarkerReplication: { status: Disabled }, destination: { bucket: "${copies.arn}" } }
    kept: [rule, rule.filter, rule.deleteMarkerReplication, rule.priority]
immutable: { bucket: other }
skip:
  namesake: A parent's setting needs no proof
