apiVersion: apigateway.aws.upbound.io/v1beta1
kind: DocumentationVersion
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    restApiIdRef: { name: api }
    version: "1.0"
    description: The first edition
---
needs:
  api: apigateway/rest_api
  part: apigateway/documentation_part
changes:
  - description: The old edition
drifts:
  - description: A draft
immutable: { version: "2.0" }
