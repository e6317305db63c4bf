apiVersion: cloudfront.aws.upbound.io/v1beta2
kind: FieldLevelEncryptionProfile
metadata:
  name: example
spec:
  forProvider:
    name: example
    comment: Payments
    encryptionEntities:
      items:
        - { publicKeyIdRef: { name: key }, providerId: payments, fieldPatterns: { items: [card] } }
---
needs:
  key: cloudfront/public_key
  next: { example: cloudfront/public_key, with: { name: next } }
changes:
  - name: patients
    comment: Patients
    encryptionEntities:
      items: [{ publicKeyId: "${next.id}", providerId: clinic, fieldPatterns: { items: [born, "blood*"] } }]
drifts:
  - encryptionEntities: { items: [{ publicKeyId: "${key.id}", providerId: other, fieldPatterns: { items: [born] } }] }
