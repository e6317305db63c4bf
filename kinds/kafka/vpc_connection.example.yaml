apiVersion: kafka.aws.upbound.io/v1beta1
kind: VPCConnection
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    targetClusterArnRef: { name: events }
    authentication: SASL_IAM
    vpcIdRef: { name: vpc }
    clientSubnetsRefs: [{ name: a }, { name: b }]
    securityGroupsRefs: [{ name: brokers }]
---
needs:
  vpc: ec2/vpc
  a: { example: ec2/subnet, with: { cidrBlock: 10.0.0.0/24, availabilityZone: us-east-1a } }
  b: { example: ec2/subnet, with: { cidrBlock: 10.0.1.0/24, availabilityZone: us-east-1b } }
  brokers: ec2/security_group
  events:
    example: kafka/cluster
    with: { brokerNodeGroupInfo: { connectivityInfo: { vpcConnectivity: { clientAuthentication: { sasl: { iam: true } } } } } }
immutable: { authentication: TLS }
skip:
  namesake: Two can exist side by side
