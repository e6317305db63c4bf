apiVersion: ssm.aws.upbound.io/v1beta1
kind: Parameter
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    type: SecureString
    description: The shop's password
    valueSecretRef: { namespace: crossplane-system, name: input, key: value }
---
apiVersion: v1
kind: Secret
metadata: { namespace: crossplane-system, name: input }
stringData: { value: correct-horse-battery }
---
changes:
  - { description: Another, allowedPattern: "^[a-z0-9-]+$" }
  - { keyId: alias/shop, tier: Advanced }
drifts:
  - description: Theirs
immutable: { dataType: "aws:ssm:integration" }
start: { dataType: text }
notCleared:
  valueWoVersion: It only has the value sent again, as in test_ssm.py
notChanged:
  type insecureValue valueWoVersion: They go with another source of the value, as in test_ssm.py
