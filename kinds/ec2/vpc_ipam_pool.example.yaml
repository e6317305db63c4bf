apiVersion: ec2.aws.upbound.io/v1beta1
kind: VPCIpamPool
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    ipamScopeIdRef: { name: scope }
    addressFamily: ipv4
    locale: us-east-1
---
needs:
  scope: ec2/vpc_ipam_scope
start:
  allocationResourceTags: { team: web }
changes:
  - { description: Production, autoImport: true }
  - { allocationMinNetmaskLength: 16, allocationDefaultNetmaskLength: 20, allocationMaxNetmaskLength: 24 }
  - { allocationMinNetmaskLength: 26, allocationDefaultNetmaskLength: 28, allocationMaxNetmaskLength: 30 }
  - allocationResourceTags: { team: data, stage: live }
drifts:
  - allocationResourceTags: { stray: "yes" }
immutable: { addressFamily: ipv6 }
skip:
  namesake: Two can exist side by side
