apiVersion: amp.aws.upbound.io/v1beta1
kind: AlertManagerDefinition
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    workspaceIdRef: { name: workspace }
    definition: |
      alertmanager_config: |
        route: { receiver: default }
        receivers: [{ name: default }]
---
needs:
  workspace: amp/workspace
  other: amp/workspace
changes:
  - definition: "alertmanager_config: '{ route: { receiver: team }, receivers: [{ name: team }] }'"
drifts:
  - definition: "alertmanager_config: '{ route: { receiver: stray }, receivers: [{ name: stray }] }'"
immutable: { workspaceId: "${other.id}" }
replaced: true
