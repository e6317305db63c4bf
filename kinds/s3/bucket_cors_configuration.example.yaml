apiVersion: s3.aws.upbound.io/v1beta1
kind: BucketCorsConfiguration
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    bucketRef: { name: assets }
    corsRule: [{ allowedMethods: [GET], allowedOrigins: ["*"] }]
---
needs:
  assets: s3/bucket
changes:
  - corsRule:
      - { allowedMethods: [PUT, POST], allowedOrigins: ["https://example.com"] }
      - { allowedMethods: [GET], allowedOrigins: ["*"] }
drifts:
  - corsRule: [{ allowedMethods: [DELETE], allowedOrigins: ["*"] }]
samples:
  - values:
      corsRule:
        - { id: uploads, allowedMethods: [PUT], allowedOrigins: ["https://example.com"], allowedHeaders: ["*"],
            exposeHeaders: [ETag], maxAgeSeconds: 3000 }
immutable: { bucket: other }
skip:
  namesake: A parent's setting needs no proof
