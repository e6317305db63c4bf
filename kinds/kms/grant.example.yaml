apiVersion: kms.aws.upbound.io/v1beta1
kind: Grant
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    keyIdRef: { name: key }
    name: orders
    granteePrincipal: arn:aws:iam::123456789012:role/worker
    operations: [Decrypt, Encrypt]
    constraints: [{ encryptionContextSubset: { team: web } }]
---
needs:
  key: { example: kms/key, with: { enableKeyRotation: null } }
  neighbour: { example: kms/grant, with: { constraints: null } }
immutable: { name: invoices }
replaced: true
