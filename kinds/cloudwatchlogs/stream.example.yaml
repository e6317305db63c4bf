apiVersion: cloudwatchlogs.aws.upbound.io/v1beta1
kind: Stream
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    logGroupNameRef: { name: web }
    name: front
---
needs:
  web: { example: cloudwatchlogs/group, with: { logGroupClass: null } }
  neighbour: { example: cloudwatchlogs/stream, with: { name: front-2 } }
immutable: { name: back }
importFields: [logGroupName]
listed: false
