apiVersion: cognitoidp.aws.upbound.io/v1beta1
kind: UserPoolUICustomization
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    userPoolIdRef: { name: pool }
    css: ".label-customizable {font-weight: 400;}"
---
needs:
  pool: cognitoidp/user_pool
  domain: cognitoidp/user_pool_domain
changes:
  - css: ".label-customizable {font-weight: 700;}"
  - imageFile: iVBORw0KGgo=
drifts:
  - css: ".label-customizable {font-weight: 100;}"
samples:
  - values: { imageFile: iVBORw0KGgo= }
  - beside: { imageFile: iVBORw0KGgo= }
    values: { css: ".label-customizable {font-weight: 500;}" }
skip:
  namesake: A parent's setting needs no proof
