apiVersion: cognitoidp.aws.upbound.io/v1beta1
kind: ResourceServer
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    userPoolIdRef: { name: pool }
    identifier: https://api.example.com
    name: example
    scope: [{ scopeName: read, scopeDescription: Reads }]
---
needs:
  pool: cognitoidp/user_pool
changes:
  - name: renamed
  - scope: [{ scopeName: write, scopeDescription: Writes }, { scopeName: read, scopeDescription: Only reads }]
drifts:
  - scope: []
immutable: { identifier: other }
samples:
  - values: { scope: [{ scopeName: write, scopeDescription: Writes }] }
