apiVersion: elasticache.aws.upbound.io/v1beta2
kind: User
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    userName: example
    engine: redis
    accessString: on ~app:* -@all +@read
    passwordsSecretRef:
      - { namespace: default, name: cache-passwords, key: old }
      - { namespace: default, name: cache-passwords, key: new }
---
apiVersion: v1
kind: Secret
metadata: { namespace: default, name: cache-passwords }
stringData: { old: the-first-Pa55word, new: the-second-Pa55word }
---
changes:
  - accessString: on ~* +@all
  - engine: valkey
drifts:
  - { passwordsSecretRef: null, noPasswordRequired: true }
immutable: { userName: other }
samples:
  - made: { passwordsSecretRef: null, authenticationMode: { type: no-password-required } }
    values: { authenticationMode: { type: iam } }
notChanged:
  noPasswordRequired: Passwords must come or go in the same edit, as in test_caches.py
notCleared:
  noPasswordRequired: Passwords must take its place in the same edit, as in test_caches.py
