apiVersion: elasticache.aws.upbound.io/v1beta1
kind: UserGroup
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    engine: valkey
    userIdRefs: [{ name: reader }]
---
needs:
  reader: { example: elasticache/user, with: { userName: reader } }
  writer: { example: elasticache/user, with: { userName: writer } }
  everybody: { example: elasticache/user, with: { userName: default } }
changes:
  - userIds: [reader, writer]
  - userIds: [reader, everybody]
drifts:
  - userIds: [reader, writer, everybody]
samples:
  - { made: { engine: redis, userIds: [everybody] }, values: { engine: valkey } }
