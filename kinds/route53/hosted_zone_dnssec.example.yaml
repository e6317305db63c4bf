apiVersion: route53.aws.upbound.io/v1beta1
kind: HostedZoneDNSSEC
metadata:
  name: example
spec:
  forProvider:
    hostedZoneIdRef: { name: zone }
    signingStatus: SIGNING
---
needs:
  zone: route53/zone
  zone2: { example: route53/zone, with: { name: example.org } }
  key:
    call: route53:CreateKeySigningKey
    with: { HostedZoneId: "${zone.id}", CallerReference: first, Name: first, Status: ACTIVE,
        KeyManagementServiceArn: "arn:aws:kms:us-east-1:123456789012:key/signing" }
changes:
  - signingStatus: NOT_SIGNING
  - signingStatus: SIGNING
drifts:
  - signingStatus: NOT_SIGNING
immutable: { hostedZoneId: "${zone2.id}" }
remains: A zone always has a signing status
skip:
  namesake: A parent's setting needs no proof
