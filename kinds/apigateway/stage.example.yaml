apiVersion: apigateway.aws.upbound.io/v1beta2
kind: Stage
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    restApiIdRef: { name: api }
    deploymentIdRef: { name: deployment }
    stageName: live
    variables: { shop: main }
---
needs:
  api: apigateway/rest_api
  deployment: apigateway/deployment
  next: apigateway/deployment
  certificate: apigateway/client_certificate
  documentation: apigateway/documentation_version
  logging: apigateway/account
changes:
  - { deploymentId: "${next.id}", description: What customers use, xrayTracingEnabled: true }
  - { variables: { shop: null, region: north }, documentationVersion: "${documentation.version}", clientCertificateId: "${certificate.id}" }
  - { cacheClusterEnabled: true, cacheClusterSize: "1.6" }
drifts:
  - { deploymentId: "${deployment.id}", variables: { stray: "yes" } }
samples:
  - values: { accessLogSettings: { destinationArn: "arn:aws:logs:us-east-1:123456789012:log-group:requests", format: $context.requestId } }
    together: true
  - values:
      canarySettings: { deploymentId: "${next.id}", percentTraffic: 12.5, useStageCache: true, stageVariableOverrides: { shop: trial } }
immutable: { stageName: test }
