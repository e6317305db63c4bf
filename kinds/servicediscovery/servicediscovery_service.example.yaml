apiVersion: servicediscovery.aws.upbound.io/v1beta2
kind: Service
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    name: orders
    dnsConfig:
      namespaceId: ${zone.id}
      routingPolicy: MULTIVALUE
      dnsRecords: [{ type: A, ttl: 10 }]
---
needs:
  zone: servicediscovery/public_dns_namespace
changes:
  - { description: Takes orders, dnsConfig: { dnsRecords: [{ type: A, ttl: 60 }] } }
  - healthCheckConfig: { type: HTTP, resourcePath: /health, failureThreshold: 3 }
drifts:
  - dnsConfig: { dnsRecords: [{ type: A, ttl: 5 }] }
samples:
  - values: { healthCheckConfig: { type: HTTP, resourcePath: /, failureThreshold: 2 } }
immutable: { name: refunds }
notChanged:
  dnsConfig.dnsRecords.type: Another type needs a new service
