apiVersion: cloudfront.aws.upbound.io/v1beta1
kind: PublicKey
metadata:
  name: example
spec:
  forProvider:
    name: example
    comment: For signed URLs
    encodedKeySecretRef: { namespace: crossplane-system, name: public-key, key: value }
---
apiVersion: v1
kind: Secret
metadata:
  namespace: crossplane-system
  name: public-key
stringData:
  value: |
    -----BEGIN PUBLIC KEY-----
    MIIBIjANBgkqhkiG9w0BAQEFAAOCAQ8AMIIBCgKCAQEA00d8DAWixbGXvmYP7kva
    u9tCls10VbBfhrVrqy3BX7rEFsDPHCq3moZRflfjQcAzkGG3Vc23ffNaxJNRer/8
    pc8971Kz4lKkGTnBiiZ+qo8jzt17bywMzP6QHjA0u+6f9yaaR8zMYWgcTAzIy6yv
    in8YoeGjiOFfVoo85/sP3DgE4MKbCDBWkn5OelPrMA5grSsTayG8cv62xaKR2k8+
    RWDwk9IMXrL2da/S+A2c9wRr+4o1ZnyXshdCyzs/FOqWv3xG5d7nQ8HZE/Cvwzq3
    R8UUFOc14rlYphPx8tQ1q9VmwgQ4Oh4c47wh4v8CsHI03QF52MPw9VXG40BtXZ5t
    FQIDAQAB
    -----END PUBLIC KEY-----
---
changes:
  - comment: For signed cookies
drifts:
  - comment: Unused
immutable: { name: other }
skip:
  rotate: CloudFront cannot change a key
