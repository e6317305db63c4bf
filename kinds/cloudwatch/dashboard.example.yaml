apiVersion: cloudwatch.aws.upbound.io/v1beta1
kind: Dashboard
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    dashboardBody: |
      { "widgets": [{ "type": "text", "x": 0, "y": 0, "properties": { "markdown": "# The shop" } }] }
---
changes:
  - dashboardBody: '{"widgets": [{"type": "text", "width": 12, "properties": {"markdown": "Wider"}}]}'
drifts:
  - dashboardBody: '{"widgets": []}'
