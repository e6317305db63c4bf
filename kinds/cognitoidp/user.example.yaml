apiVersion: cognitoidp.aws.upbound.io/v1beta1
kind: User
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    userPoolIdRef: { name: pool }
    attributes: { email: ada@example.com }
    messageAction: SUPPRESS
    passwordSecretRef: { namespace: default, name: user-password, key: value }
---
apiVersion: v1
kind: Secret
metadata: { namespace: default, name: user-password }
stringData: { value: the-first-Pa55word }
---
needs:
  pool: cognitoidp/user_pool
importFields: [userPoolId]
changes:
  - attributes: { email: grace@example.com, nickname: grace }
  - attributes: { nickname: null }
  - enabled: false
drifts:
  - { enabled: true, attributes: { locale: fr } }
notCleared:
  attributes: AWS keeps sub among them. The others go, as in test_cognitoidp.py
