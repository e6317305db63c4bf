apiVersion: s3.aws.upbound.io/v1beta2
kind: BucketObjectLockConfiguration
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    bucketRef: { name: assets }
    rule: { defaultRetention: { mode: GOVERNANCE, days: 5 } }
    tokenSecretRef: { namespace: default, name: lock, key: token }
---
apiVersion: v1
kind: Secret
metadata: { namespace: default, name: lock }
stringData: { token: throwaway-token }
---
needs:
  assets: { example: s3/bucket, with: { objectLockEnabled: true } }
changes:
  - rule: { defaultRetention: { mode: COMPLIANCE, days: null, years: 1 } }
drifts:
  - rule: { defaultRetention: { mode: GOVERNANCE } }
samples:
  - values: { rule: { defaultRetention: { mode: GOVERNANCE, days: 7 } } }
remains: A lock cannot be taken off
immutable: { bucket: other }
skip:
  namesake: A parent's setting needs no proof
