apiVersion: ec2.aws.upbound.io/v1beta1
kind: VPCDHCPOptions
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    domainName: corp.example.com
    domainNameServers: [10.0.0.2, 10.0.0.3]
---
start:
  ntpServers: [169.254.169.123]
  netbiosNameServers: [10.0.0.4]
  netbiosNodeType: "2"
immutable: { domainName: lab.example.com }
skip:
  namesake: Two can exist side by side
