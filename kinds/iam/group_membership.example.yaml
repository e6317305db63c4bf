apiVersion: iam.aws.upbound.io/v1beta1
kind: GroupMembership
metadata:
  name: example
spec:
  forProvider:
    name: readers-members
    groupRef: { name: readers }
    userRefs: [{ name: robot }]
---
needs:
  readers: iam/group
  robot: iam/user
  second: iam/user
  third: iam/user
changes:
  - users: [second]
drifts:
  - users: [second, third]
  - users: []
immutable: { group: writers }
replaced: true
importFields: [group]
listed: false
remains: It is there as long as its group is
skip:
  namesake: A parent's setting needs no proof
  replace: The old one remains. test_identity_services.py moves it to another group
