# A composite for a server in a network of its own, for Crossplane 1.20 or 2. It needs function-patch-and-transform,
# installed under that name. Put in an AMI of your own, and apply this file twice: the last object's kind exists only
# once Crossplane has read the first.
apiVersion: apiextensions.crossplane.io/v1
kind: CompositeResourceDefinition
metadata:
  name: xservers.example.org
spec:
  group: example.org
  names: {kind: XServer, plural: xservers}
  versions:
    - name: v1alpha1
      served: true
      referenceable: true
      schema:
        openAPIV3Schema: {type: object, properties: {spec: {type: object}}}
---
apiVersion: apiextensions.crossplane.io/v1
kind: Composition
metadata:
  name: server
spec:
  compositeTypeRef: {apiVersion: example.org/v1alpha1, kind: XServer}
  mode: Pipeline
  pipeline:
    - step: resources
      functionRef: {name: function-patch-and-transform}
      input:
        apiVersion: pt.fn.crossplane.io/v1beta1
        kind: Resources
        resources:
          - name: vpc
            base:
              apiVersion: ec2.aws.upbound.io/v1beta1
              kind: VPC
              spec:
                forProvider:
                  region: us-east-1
                  cidrBlock: 10.64.0.0/20
          - name: internetgateway
            base:
              apiVersion: ec2.aws.upbound.io/v1beta1
              kind: InternetGateway
              spec:
                forProvider:
                  region: us-east-1
                  vpcIdSelector:
                    matchControllerRef: true
          - name: defaultroutetable
            base:
              apiVersion: ec2.aws.upbound.io/v1beta1
              kind: DefaultRouteTable
              spec:
                forProvider:
                  region: us-east-1
                  defaultRouteTableIdSelector:
                    matchControllerRef: true
                  route:
                    - cidrBlock: 0.0.0.0/0
                      gatewayIdSelector:
                        matchControllerRef: true
          - name: subnet-a
            base:
              apiVersion: ec2.aws.upbound.io/v1beta1
              kind: Subnet
              spec:
                forProvider:
                  region: us-east-1
                  cidrBlock: 10.64.0.0/24
                  availabilityZone: us-east-1a
                  vpcIdSelector:
                    matchControllerRef: true
          - name: subnet-b
            base:
              apiVersion: ec2.aws.upbound.io/v1beta1
              kind: Subnet
              spec:
                forProvider:
                  region: us-east-1
                  cidrBlock: 10.64.1.0/24
                  availabilityZone: us-east-1b
                  vpcIdSelector:
                    matchControllerRef: true
          - name: subnet-c
            base:
              apiVersion: ec2.aws.upbound.io/v1beta1
              kind: Subnet
              spec:
                forProvider:
                  region: us-east-1
                  cidrBlock: 10.64.2.0/24
                  availabilityZone: us-east-1c
                  vpcIdSelector:
                    matchControllerRef: true
          - name: securitygroup
            base:
              apiVersion: ec2.aws.upbound.io/v1beta1
              kind: SecurityGroup
              spec:
                forProvider:
                  region: us-east-1
                  vpcIdSelector:
                    matchControllerRef: true
          - name: securitygroupingressrule-members
            base:
              apiVersion: ec2.aws.upbound.io/v1beta1
              kind: SecurityGroupIngressRule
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
          - name: securitygroupingressrule-https
            base:
              apiVersion: ec2.aws.upbound.io/v1beta1
              kind: SecurityGroupIngressRule
              spec:
                forProvider:
                  region: us-east-1
                  ipProtocol: TCP
                  fromPort: 443
                  toPort: 443
                  cidrIpv4: 0.0.0.0/0
                  securityGroupIdSelector:
                    matchControllerRef: true
          - name: securitygroupingressrule-tunnel
            base:
              apiVersion: ec2.aws.upbound.io/v1beta1
              kind: SecurityGroupIngressRule
              spec:
                forProvider:
                  region: us-east-1
                  ipProtocol: UDP
                  fromPort: 51820
                  toPort: 51820
                  cidrIpv4: 0.0.0.0/0
                  securityGroupIdSelector:
                    matchControllerRef: true
          - name: lb
            base:
              apiVersion: elbv2.aws.upbound.io/v1beta1
              kind: LB
              spec:
                forProvider:
                  region: us-east-1
                  loadBalancerType: network
                  subnetSelector:
                    matchControllerRef: true
          - name: lbtargetgroup
            base:
              apiVersion: elbv2.aws.upbound.io/v1beta1
              kind: LBTargetGroup
              spec:
                forProvider:
                  region: us-east-1
                  name: stack
                  protocol: TCP
                  port: 443
                  targetType: ip
                  vpcIdSelector:
                    matchControllerRef: true
          - name: instance
            base:
              apiVersion: ec2.aws.upbound.io/v1beta1
              kind: Instance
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
---
apiVersion: example.org/v1alpha1
kind: XServer
metadata:
  name: web
spec: {}
