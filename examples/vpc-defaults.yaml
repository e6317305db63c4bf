# Takes charge of what comes with a VPC: its default group loses every rule, and a table of ours becomes the main one.
# Workloads get a group of their own, with one rule for two ranges.
apiVersion: ec2.aws.upbound.io/v1beta1
kind: VPC
metadata:
  name: locked
spec:
  forProvider:
    region: us-east-1
    cidrBlock: 10.90.0.0/16
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: DefaultSecurityGroup
metadata:
  name: locked
spec:
  forProvider:
    region: us-east-1
    vpcIdRef:
      name: locked
    ingress: []
    egress: []
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: RouteTable
metadata:
  name: locked
spec:
  forProvider:
    region: us-east-1
    vpcIdRef:
      name: locked
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: MainRouteTableAssociation
metadata:
  name: locked
spec:
  forProvider:
    region: us-east-1
    vpcIdRef:
      name: locked
    routeTableIdRef:
      name: locked
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: SecurityGroup
metadata:
  name: locked-web
spec:
  forProvider:
    region: us-east-1
    vpcIdRef:
      name: locked
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: SecurityGroupRule
metadata:
  name: locked-web
spec:
  forProvider:
    region: us-east-1
    securityGroupIdRef:
      name: locked-web
    type: ingress
    protocol: tcp
    fromPort: 443
    toPort: 443
    cidrBlocks: [10.0.0.0/8, 192.168.0.0/16]
