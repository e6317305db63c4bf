apiVersion: route53resolver.aws.upbound.io/v1beta1
kind: Endpoint
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    name: example
    direction: OUTBOUND
    securityGroupIdRefs: [{ name: dns }]
    ipAddress: [{ subnetIdRef: { name: first } }, { subnetIdRef: { name: second } }]
---
needs:
  first: ec2/subnet
  second: { example: ec2/subnet, with: { cidrBlock: 10.0.2.0/24 } }
  dns: ec2/security_group
changes:
  - { name: renamed, protocols: [Do53, DoH], rniEnhancedMetricsEnabled: true, targetNameServerMetricsEnabled: true }
  - ipAddress: [{ subnetId: "${first.id}", ip: 10.0.1.53 }, { subnetId: "${first.id}" }]
  - resolverEndpointType: DUALSTACK
    ipAddress: [{ subnetId: "${first.id}", ip: 10.0.1.53, ipv6: "2001:db8::53" }, { subnetId: "${first.id}" }]
drifts:
  - name: other
immutable: { direction: INBOUND }
skip:
  namesake: Two can exist side by side
