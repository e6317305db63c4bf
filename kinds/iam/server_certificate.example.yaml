apiVersion: iam.aws.upbound.io/v1beta1
kind: ServerCertificate
metadata:
  name: example
spec:
  forProvider:
    path: /cloudfront/
    privateKeySecretRef: { namespace: crossplane-system, name: tls, key: tls.key }
    certificateBody: |-
      -----BEGIN CERTIFICATE-----
      MIIBfjCCASOgAwIBAgIUYNMVth6bYSToGd7WdGbUeNzCYK4wCgYIKoZIzj0EAwIw
      FDESMBAGA1UEAwwJdGhyb3dhd2F5MB4XDTI2MTIzMDEwMTYzOVoXDTM2MTIyNzEw
      MTYzOVowFDESMBAGA1UEAwwJdGhyb3dhd2F5MFkwEwYHKoZIzj0CAQYIKoZIzj0D
      AQcDQgAENmDC7sK5l0vPRZ7BzOsohrW1VYrPljxYbyW3ITcmE3EU/aG/pKB3/lFY
      skAm1fbEu846oLv4OrJKsp+L0mjSjKNTMFEwHQYDVR0OBBYEFH/ktvBP8pqprySA
      1pJ4pWfFsTH1MB8GA1UdIwQYMBaAFH/ktvBP8pqprySA1pJ4pWfFsTH1MA8GA1Ud
      EwEB/wQFMAMBAf8wCgYIKoZIzj0EAwIDSQAwRgIhAJgQJHeBD1JjJtxQZNq5eSen
      krebOU+PYXuyNEbXzRZUAiEA3SgI9ow2lWO6GStYrzLVs/B7jaNgptwxY4yEElu8
      0vQ=
      -----END CERTIFICATE-----
---
apiVersion: v1
kind: Secret
metadata: { namespace: crossplane-system, name: tls }
stringData: { tls.key: the private key goes here }
---
changes:
  - path: /balancers/
drifts:
  - path: /other/
immutable: { certificateChain: another chain }
start: { certificateChain: a chain }
skip:
  rotate: Another key needs another certificate
