apiVersion: cloudfront.aws.upbound.io/v1beta1
kind: OriginAccessControl
metadata:
  name: example
spec:
  forProvider:
    name: example
    description: For the site's bucket
    originAccessControlOriginType: s3
    signingBehavior: always
    signingProtocol: sigv4
---
changes:
  - { name: api, description: For the API, originAccessControlOriginType: lambda, signingBehavior: no-override }
drifts:
  - signingBehavior: never
notChanged:
  signingProtocol: The emulators know only sigv4
