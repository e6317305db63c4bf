apiVersion: cognitoidp.aws.upbound.io/v1beta1
kind: UserGroup
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    userPoolIdRef: { name: pool }
    name: example
    description: Editors
---
needs:
  pool: cognitoidp/user_pool
  editor: iam/role
changes:
  - { description: Writers, precedence: 5 }
  - roleArn: ${editor.arn}
drifts:
  - precedence: 9
immutable: { name: other }
notCleared:
  roleArn: Only a new group can be without it, as in test_cognitoidp.py
