apiVersion: mq.aws.upbound.io/v1alpha1
kind: User
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    brokerIdRef: { name: broker }
    username: app
    passwordSecretRef: { namespace: default, name: user-password, key: value }
---
apiVersion: v1
kind: Secret
metadata: { namespace: default, name: user-password }
stringData: { value: the-first-Pa55word }
---
needs:
  broker: { example: mq/broker, with: { user: null } }
importFields: [brokerId]
changes:
  - { consoleAccess: true, groups: [ops] }
drifts:
  - groups: [admins]
immutable: { username: other }
replaced: true
