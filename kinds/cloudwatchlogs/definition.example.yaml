apiVersion: cloudwatchlogs.aws.upbound.io/v1beta1
kind: Definition
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    name: web/latest
    queryString: |
      fields @timestamp, @message
      | limit 25
---
needs:
  neighbour: { call: "logs:PutQueryDefinition", with: { name: web/latest-errors, queryString: fields @message } }
changes:
  - { queryString: fields @message, logGroupNames: [/web/front, /web/back] }
  - name: web/all
drifts:
  - name: web/stray
