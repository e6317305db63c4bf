# A server behind a network load balancer, as a Composition renders it. Every tie is a matchControllerRef selector, so
# the objects must share a controller: Crossplane gives them one, in metadata.ownerReferences. Put in an AMI of your own.
apiVersion: ec2.aws.upbound.io/v1beta1
kind: VPC
metadata:
  name: stack
spec:
  forProvider:
    region: us-east-1
    cidrBlock: 10.64.0.0/20
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: InternetGateway
metadata:
  name: stack
spec:
  forProvider:
    region: us-east-1
    vpcIdSelector:
      matchControllerRef: true
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: DefaultRouteTable
metadata:
  name: stack
spec:
  forProvider:
    region: us-east-1
    defaultRouteTableIdSelector:
      matchControllerRef: true
    route:
      - cidrBlock: 0.0.0.0/0
        gatewayIdSelector:
          matchControllerRef: true
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: Subnet
metadata:
  name: stack-a
spec:
  forProvider:
    region: us-east-1
    cidrBlock: 10.64.0.0/24
    availabilityZone: us-east-1a
    vpcIdSelector:
      matchControllerRef: true
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: Subnet
metadata:
  name: stack-b
spec:
  forProvider:
    region: us-east-1
    cidrBlock: 10.64.1.0/24
    availabilityZone: us-east-1b
    vpcIdSelector:
      matchControllerRef: true
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: Subnet
metadata:
  name: stack-c
spec:
  forProvider:
    region: us-east-1
    cidrBlock: 10.64.2.0/24
    availabilityZone: us-east-1c
    vpcIdSelector:
      matchControllerRef: true
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: SecurityGroup
metadata:
  name: stack
spec:
  forProvider:
    region: us-east-1
    vpcIdSelector:
      matchControllerRef: true
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: SecurityGroupIngressRule
metadata:
  name: stack-members
spec:
  forProvider:
    region: us-east-1
    ipProtocol: "-1"
    fromPort: 0
    toPort: 0
    securityGroupIdSelector:
      matchControllerRef: true
    referencedSecurityGroupIdSelector:
      matchControllerRef: true
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: SecurityGroupIngressRule
metadata:
  name: stack-https
spec:
  forProvider:
    region: us-east-1
    ipProtocol: TCP
    fromPort: 443
    toPort: 443
    cidrIpv4: 0.0.0.0/0
    securityGroupIdSelector:
      matchControllerRef: true
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: SecurityGroupIngressRule
metadata:
  name: stack-tunnel
spec:
  forProvider:
    region: us-east-1
    ipProtocol: UDP
    fromPort: 51820
    toPort: 51820
    cidrIpv4: 0.0.0.0/0
    securityGroupIdSelector:
      matchControllerRef: true
---
apiVersion: elbv2.aws.upbound.io/v1beta1
kind: LB
metadata:
  name: stack
spec:
  forProvider:
    region: us-east-1
    loadBalancerType: network
    subnetSelector:
      matchControllerRef: true
---
apiVersion: elbv2.aws.upbound.io/v1beta1
kind: LBTargetGroup
metadata:
  name: stack
spec:
  forProvider:
    region: us-east-1
    name: stack
    protocol: TCP
    port: 443
    targetType: ip
    vpcIdSelector:
      matchControllerRef: true
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: Instance
metadata:
  name: stack
spec:
  forProvider:
    region: us-east-1
    ami: ami-0a3c3a20c09d6f377
    instanceType: t3.small
    associatePublicIpAddress: true
    subnetIdSelector:
      matchControllerRef: true
    vpcSecurityGroupIdSelector:
      matchControllerRef: true
    userData: |
      #cloud-config
      packages: [nginx]
