apiVersion: dynamodb.aws.upbound.io/v1beta1
kind: GlobalTable
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    replica: [{ regionName: us-east-1 }, { regionName: eu-west-1 }]
---
changes:
  - replica: [{ regionName: us-east-1 }, { regionName: us-west-2 }, { regionName: eu-central-1 }]
drifts:
  - replica: [{ regionName: us-east-1 }]
