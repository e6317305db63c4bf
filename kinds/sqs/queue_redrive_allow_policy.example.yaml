apiVersion: sqs.aws.upbound.io/v1beta1
kind: QueueRedriveAllowPolicy
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    queueUrlRef: { name: dead }
    redriveAllowPolicy: '{"redrivePermission": "denyAll"}'
---
needs:
  dead: { example: sqs/queue, with: { name: dead, fifoQueue: null } }
  second: { example: sqs/queue, with: { name: second, fifoQueue: null } }
changes:
  - redriveAllowPolicy: '{"redrivePermission": "byQueue", "sourceQueueArns": ["${second.arn}"]}'
drifts:
  - redriveAllowPolicy: '{"redrivePermission": "allowAll"}'
immutable: { queueUrl: "${second.url}" }
replaced: true
skip:
  namesake: A parent's setting needs no proof
