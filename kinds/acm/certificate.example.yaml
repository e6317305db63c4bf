apiVersion: acm.aws.upbound.io/v1beta2
kind: Certificate
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    domainName: shop.example.com
    validationMethod: DNS
---
changes:
  - options: { certificateTransparencyLoggingPreference: DISABLED }
drifts:
  - options: { certificateTransparencyLoggingPreference: ENABLED }
immutable: { domainName: blog.example.com }
samples:
  - beside: { options: { export: DISABLED } }
    values: { options: { certificateTransparencyLoggingPreference: DISABLED } }
notChanged:
  certificate[BC]*: &imported It needs a key pair, which the service's own tests make
notCleared:
  certificateChain: *imported
skip:
  namesake: Two can exist side by side
