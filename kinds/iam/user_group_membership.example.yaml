apiVersion: iam.aws.upbound.io/v1beta1
kind: UserGroupMembership
metadata:
  name: example
spec:
  forProvider:
    userRef: { name: robot }
    groupRefs: [{ name: readers }]
---
needs:
  robot: iam/user
  readers: iam/group
  writers: iam/group
changes:
  - groups: [readers, writers]
  - groups: [writers]
drifts:
  - groups: []
immutable: { user: another }
replaced: true
importFields: [user, groups]
listed: false
remains: It is there as long as its user is
skip:
  namesake: Two can exist side by side
  replace: The old one remains. test_identity_services.py moves it to another user
