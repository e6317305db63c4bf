apiVersion: kms.aws.upbound.io/v1beta1
kind: ReplicaExternalKey
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    description: Orders
    primaryKeyArnRef: { name: primary }
    keyMaterialBase64SecretRef: { namespace: crossplane-system, name: material, key: value }
---
apiVersion: v1
kind: Secret
metadata: { namespace: crossplane-system, name: material }
stringData: { value: dGhyb3dhd2F5LWtleS1tYXRlcmlhbC0zMi1ieXRlcyE= }  # "throwaway-key-material-32-bytes!"
---
needs:
  primary: { example: kms/external_key, with: { region: us-west-2, multiRegion: true } }
changes:
  - description: Invoices
    policy: '{"Version": "2012-10-17", "Statement": [{"Effect": "Allow", "Principal": {"AWS": "arn:aws:iam::123456789012:root"}, "Action": ["kms:*"], "Resource": "*"}]}'
    validTo: "2099-01-31T12:00:00Z"
  - enabled: false
drifts:
  - enabled: true
immutable: { primaryKeyArn: "arn:aws:kms:us-west-2:123456789012:key/mrk-00000000000000000000000000000000" }
skip:
  rotate: KMS takes only the primary's material
