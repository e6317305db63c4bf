apiVersion: elbv2.aws.upbound.io/v1beta1
kind: LBTrustStore
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    name: partners
    caCertificatesBundleS3Bucket: authorities
    caCertificatesBundleS3Key: partners.pem
---
changes:
  - { caCertificatesBundleS3Bucket: authorities-2, caCertificatesBundleS3Key: all.pem }
  - caCertificatesBundleS3ObjectVersion: second
immutable: { name: suppliers }
