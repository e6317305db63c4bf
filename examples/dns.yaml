# A public zone with an address record, and a TXT record at its apex. Delegate the domain to status.atProvider.nameServers.
apiVersion: route53.aws.upbound.io/v1beta1
kind: Zone
metadata:
  name: example-com
spec:
  forProvider:
    name: example.com
---
apiVersion: route53.aws.upbound.io/v1beta1
kind: Record
metadata:
  name: www
spec:
  forProvider:
    zoneIdRef:
      name: example-com
    name: www
    type: A
    ttl: 300
    records: [192.0.2.10]
---
apiVersion: route53.aws.upbound.io/v1beta1
kind: Record
metadata:
  name: no-mail
spec:
  forProvider:
    zoneIdRef:
      name: example-com
    name: example.com
    type: TXT
    ttl: 3600
    records: [v=spf1 -all]
