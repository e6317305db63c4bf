apiVersion: kms.aws.upbound.io/v1beta1
kind: Ciphertext
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    keyIdRef: { name: key }
    plaintextSecretRef: { namespace: crossplane-system, name: input, key: value }
    context: { team: web }
---
apiVersion: v1
kind: Secret
metadata: { namespace: crossplane-system, name: input }
stringData: { value: correct-horse-battery }
---
needs:
  key: { example: kms/key, with: { enableKeyRotation: null } }
changes:
  - context: { team: data }
  - plaintextWoVersion: "2"
immutable: { keyId: alias/other }
replaced: true
importFields: [keyId]
listed: false
remains: AWS keeps nothing, so only the key is read
skip:
  namesake: Two can exist side by side
  replace: The old one remains. test_identity_services.py moves it to another key
  import: AWS keeps nothing to import
