apiVersion: cognitoidp.aws.upbound.io/v1beta1
kind: UserInGroup
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    userPoolIdRef: { name: pool }
    groupNameRef: { name: editors }
    usernameRef: { name: ada }
---
needs:
  pool: cognitoidp/user_pool
  editors: cognitoidp/user_group
  ada: cognitoidp/user
  grace: cognitoidp/user
immutable: { username: grace }
replaced: true
