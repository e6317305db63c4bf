apiVersion: ssm.aws.upbound.io/v1beta1
kind: MaintenanceWindowTarget
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    windowIdRef: { name: weekly }
    resourceType: INSTANCE
    targets: [{ key: "tag:Stage", values: [test] }]
---
needs:
  weekly: ssm/maintenance_window
  monthly: ssm/maintenance_window
changes:
  - { name: web, description: The web servers, ownerInformation: shop, targets: [{ key: "tag:Team", values: [web] }] }
drifts:
  - name: other
immutable: { windowId: "${monthly.id}" }
replaced: true
importFields: [windowId]
skip:
  namesake: Two can exist side by side
