apiVersion: route53resolver.aws.upbound.io/v1beta1
kind: QueryLogConfig
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    name: example
    destinationArn: arn:aws:s3:::example-dns-logs
---
immutable: { name: other }
skip:
  namesake: Two can exist side by side
