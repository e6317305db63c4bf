apiVersion: amp.aws.upbound.io/v1beta1
kind: RuleGroupNamespace
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    workspaceIdRef: { name: workspace }
    data: |
      groups:
        - name: availability
          rules: [{ alert: Down, expr: up == 0 }]
---
needs:
  workspace: amp/workspace
  other: amp/workspace
changes:
  - data: "groups: [{ name: load, rules: [{ record: 'job:up:sum', expr: sum(up) }] }]"
drifts:
  - data: "groups: [{ name: stray, rules: [{ record: one, expr: vector(1) }] }]"
immutable: { workspaceId: "${other.id}" }
importFields: [workspaceId]
