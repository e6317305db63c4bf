apiVersion: s3.aws.upbound.io/v1beta2
kind: BucketLogging
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    bucketRef: { name: assets }
    targetBucketRef: { name: logs }
    targetPrefix: assets/
---
needs:
  assets: s3/bucket
  logs: s3/bucket
changes:
  - { targetBucket: assets, targetPrefix: "" }
  - targetObjectKeyFormat: { partitionedPrefix: { partitionDateSource: EventTime } }
  - targetObjectKeyFormat: { partitionedPrefix: null, simplePrefix: {} }
  - targetGrant: [{ grantee: { type: Group, uri: "http://acs.amazonaws.com/groups/s3/LogDelivery" }, permission: WRITE }]
drifts:
  - targetPrefix: elsewhere/
samples:
  - values:
      targetObjectKeyFormat: { partitionedPrefix: { partitionDateSource: DeliveryTime } }
      targetGrant: [{ grantee: { type: CanonicalUser, id: ffffffffffffffff }, permission: READ }]
immutable: { bucket: other }
skip:
  namesake: A parent's setting needs no proof
