apiVersion: ecr.aws.upbound.io/v1beta1
kind: RegistryScanningConfiguration
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    scanType: ENHANCED
    rule: [{ scanFrequency: CONTINUOUS_SCAN, repositoryFilter: [{ filter: prod-*, filterType: WILDCARD }] }]
---
changes:
  - scanType: BASIC
    rule:
      - scanFrequency: SCAN_ON_PUSH
        repositoryFilter: [{ filter: web, filterType: WILDCARD }, { filter: jobs/*, filterType: WILDCARD }]
drifts:
  - rule: []
samples:
  - values: { rule: [{ scanFrequency: SCAN_ON_PUSH, repositoryFilter: [{ filter: "*", filterType: WILDCARD }] }] }
remains: A registry always has one
skip:
  namesake: An account's setting needs no proof
