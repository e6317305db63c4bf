apiVersion: kafka.aws.upbound.io/v1beta2
kind: ServerlessCluster
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    clusterName: bursts
    clientAuthentication: { sasl: { iam: { enabled: true } } }
    vpcConfig:
      - subnetIdRefs: [{ name: a }, { name: b }]
---
needs:
  vpc: ec2/vpc
  a: { example: ec2/subnet, with: { cidrBlock: 10.0.0.0/24, availabilityZone: us-east-1a } }
  b: { example: ec2/subnet, with: { cidrBlock: 10.0.1.0/24, availabilityZone: us-east-1b } }
immutable: { clusterName: orders }
