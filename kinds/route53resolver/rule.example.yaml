apiVersion: route53resolver.aws.upbound.io/v1beta1
kind: Rule
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    name: example
    domainName: corp.example.com
    ruleType: FORWARD
    resolverEndpointIdRef: { name: outbound }
    targetIp: [{ ip: 192.0.2.1 }]
---
needs:
  outbound: route53resolver/endpoint
  spare: route53resolver/endpoint
changes:
  - { name: renamed, resolverEndpointId: "${spare.id}" }
  - targetIp: [{ ipv6: "2001:db8::1" }, { ipv6: "2001:db8::2" }]
drifts:
  - targetIp: [{ ip: 198.51.100.1 }]
immutable: { domainName: other.example.com }
samples:
  - values: { targetIp: [{ ip: 192.0.2.1, port: 443, protocol: DoH }] }
    kept: [targetIp, targetIp.ip]
notCleared:
  resolverEndpointId targetIp targetIp.ip targetIp.ipv6: A rule that forwards cannot be without them
skip:
  namesake: Two can exist side by side
