apiVersion: sqs.aws.upbound.io/v1beta1
kind: QueueRedrivePolicy
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    queueUrlRef: { name: orders }
    redrivePolicy: '{"deadLetterTargetArn":"${dead.arn}","maxReceiveCount":4}'
---
needs:
  orders: { example: sqs/queue, with: { name: orders, fifoQueue: null } }
  second: { example: sqs/queue, with: { name: second, fifoQueue: null } }
  dead: { example: sqs/queue, with: { name: dead, fifoQueue: null } }
changes:
  - redrivePolicy: '{"deadLetterTargetArn":"${dead.arn}","maxReceiveCount":10}'
drifts:
  - redrivePolicy: '{"deadLetterTargetArn":"${dead.arn}","maxReceiveCount":"1"}'
immutable: { queueUrl: "${second.url}" }
replaced: true
skip:
  namesake: A parent's setting needs no proof
