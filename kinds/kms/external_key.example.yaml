apiVersion: kms.aws.upbound.io/v1beta1
kind: ExternalKey
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    description: Orders
    keyUsage: ENCRYPT_DECRYPT
    keyMaterialBase64SecretRef: { namespace: crossplane-system, name: material, key: value }
---
apiVersion: v1
kind: Secret
metadata: { namespace: crossplane-system, name: material }
stringData: { value: dGhyb3dhd2F5LWtleS1tYXRlcmlhbC0zMi1ieXRlcyE= }  # "throwaway-key-material-32-bytes!"
---
changes:
  - description: Invoices
    policy: '{"Version": "2012-10-17", "Statement": [{"Effect": "Allow", "Principal": {"AWS": "arn:aws:iam::123456789012:root"}, "Action": ["kms:*"], "Resource": "*"}]}'
    validTo: "2099-01-31T12:00:00Z"
  - enabled: false
drifts:
  - enabled: true
  - validTo: "2098-01-31T12:00:00Z"
immutable: { keyUsage: GENERATE_VERIFY_MAC }
skip:
  namesake: Two can exist side by side
  rotate: KMS takes no other material for a key that has had some
