apiVersion: ssm.aws.upbound.io/v1beta1
kind: PatchBaseline
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    name: servers
    operatingSystem: AMAZON_LINUX_2023
    approvedPatches: [kernel]
---
changes:
  - { name: machines, description: For all, approvedPatches: [kernel, curl], approvedPatchesComplianceLevel: HIGH }
  - { rejectedPatches: [telnet], rejectedPatchesAction: BLOCK, availableSecurityUpdatesComplianceStatus: COMPLIANT }
  - globalFilter: [{ key: PRODUCT, values: [AmazonLinux2023] }]
    source: [{ name: own, products: [AmazonLinux2023], configuration: "[own]\nenabled=1" }]
drifts:
  - approvedPatches: [curl]
samples:
  - values:
      globalFilter: [{ key: SEVERITY, values: [Critical] }]
      source: [{ name: mirror, products: [AmazonLinux2023], configuration: "[mirror]\nenabled=1" }]
      approvalRule:
        - { approveAfterDays: 7, complianceLevel: CRITICAL, enableNonSecurity: true,
            patchFilter: [{ key: CLASSIFICATION, values: [Security] }] }
        - { approveUntilDate: "2030-01-01", patchFilter: [{ key: CLASSIFICATION, values: [Bugfix] }] }
immutable: { operatingSystem: UBUNTU }
skip:
  namesake: Two can exist side by side
