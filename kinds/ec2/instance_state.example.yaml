apiVersion: ec2.aws.upbound.io/v1beta1
kind: InstanceState
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    instanceIdRef: { name: machine }
    state: stopped
---
needs:
  machine: &plain { example: ec2/instance, with: { subnetIdRef: null, metadataOptions: null } }
  other: *plain
changes:
  - state: running
  - { state: stopped, force: true }
drifts:
  - state: running
immutable: { instanceId: "${other.id}" }
replaced: true
listed: false
remains: The instance is not the object's to delete
skip:
  replace: The state of the first instance stays readable
  namesake: A parent's setting needs no proof
