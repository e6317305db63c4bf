apiVersion: ec2.aws.upbound.io/v1beta1
kind: DefaultVPCDHCPOptions
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
---
needs:
  # An account has these from the start.
  default:
    call: ec2:CreateDhcpOptions
    with:
      DhcpConfigurations:
        - { Key: domain-name, Values: [ec2.internal] }
        - { Key: domain-name-servers, Values: [AmazonProvidedDNS] }
remains: They are AWS's own
skip:
  namesake: A region's default needs no proof
