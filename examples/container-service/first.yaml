# A container service: this file has its network, load balancer, file system and cluster, and second.yaml the service.
#
# It needs the ProviderConfig "default" (../providerconfig.yaml). AWS charges by the hour for the load balancer and the
# tasks. Once all of this is Ready, go on with second.yaml.
#
#   trimtab run --kinds default,appautoscaling,ecs,efs ...
#   kubectl apply -f examples/container-service/first.yaml
apiVersion: ec2.aws.upbound.io/v1beta1
kind: VPC
metadata:
  name: web
spec:
  forProvider:
    region: us-east-1
    cidrBlock: 10.3.0.0/16
    enableDnsHostnames: true
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: InternetGateway
metadata:
  name: web
spec:
  forProvider:
    region: us-east-1
    vpcIdRef: {name: web}
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: RouteTable
metadata:
  name: web
spec:
  forProvider:
    region: us-east-1
    vpcIdRef: {name: web}
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: Route
metadata:
  name: web
spec:
  forProvider:
    region: us-east-1
    routeTableIdRef: {name: web}
    destinationCidrBlock: 0.0.0.0/0
    gatewayIdRef: {name: web}
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: Subnet
metadata:
  name: web-a
spec:
  forProvider:
    region: us-east-1
    vpcIdRef: {name: web}
    availabilityZone: us-east-1a
    cidrBlock: 10.3.0.0/24
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: RouteTableAssociation
metadata:
  name: web-a
spec:
  forProvider:
    region: us-east-1
    routeTableIdRef: {name: web}
    subnetIdRef: {name: web-a}
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: Subnet
metadata:
  name: web-b
spec:
  forProvider:
    region: us-east-1
    vpcIdRef: {name: web}
    availabilityZone: us-east-1b
    cidrBlock: 10.3.1.0/24
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: RouteTableAssociation
metadata:
  name: web-b
spec:
  forProvider:
    region: us-east-1
    routeTableIdRef: {name: web}
    subnetIdRef: {name: web-b}
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: SecurityGroup
metadata:
  name: web-balancer
spec:
  forProvider:
    region: us-east-1
    vpcIdRef: {name: web}
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: SecurityGroup
metadata:
  name: web-tasks
spec:
  forProvider:
    region: us-east-1
    vpcIdRef: {name: web}
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: SecurityGroup
metadata:
  name: web-files
spec:
  forProvider:
    region: us-east-1
    vpcIdRef: {name: web}
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: SecurityGroupIngressRule
metadata:
  name: web-from-anywhere
spec:
  forProvider:
    region: us-east-1
    securityGroupIdRef: {name: web-balancer}
    ipProtocol: tcp
    fromPort: 80
    toPort: 80
    cidrIpv4: 0.0.0.0/0
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: SecurityGroupEgressRule
metadata:
  name: web-to-tasks
spec:
  forProvider:
    region: us-east-1
    securityGroupIdRef: {name: web-balancer}
    ipProtocol: tcp
    fromPort: 80
    toPort: 80
    referencedSecurityGroupIdRef: {name: web-tasks}
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: SecurityGroupIngressRule
metadata:
  name: web-from-balancer
spec:
  forProvider:
    region: us-east-1
    securityGroupIdRef: {name: web-tasks}
    ipProtocol: tcp
    fromPort: 80
    toPort: 80
    referencedSecurityGroupIdRef: {name: web-balancer}
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: SecurityGroupEgressRule
metadata:
  name: web-to-registry
spec:
  forProvider:
    region: us-east-1
    securityGroupIdRef: {name: web-tasks}
    ipProtocol: tcp
    fromPort: 443
    toPort: 443
    cidrIpv4: 0.0.0.0/0
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: SecurityGroupEgressRule
metadata:
  name: web-to-files
spec:
  forProvider:
    region: us-east-1
    securityGroupIdRef: {name: web-tasks}
    ipProtocol: tcp
    fromPort: 2049
    toPort: 2049
    referencedSecurityGroupIdRef: {name: web-files}
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: SecurityGroupIngressRule
metadata:
  name: web-from-tasks
spec:
  forProvider:
    region: us-east-1
    securityGroupIdRef: {name: web-files}
    ipProtocol: tcp
    fromPort: 2049
    toPort: 2049
    referencedSecurityGroupIdRef: {name: web-tasks}
---
apiVersion: elbv2.aws.upbound.io/v1beta2
kind: LB
metadata:
  name: web
spec:
  forProvider:
    region: us-east-1
    name: web
    subnetRefs: [{name: web-a}, {name: web-b}]
    securityGroupRefs: [{name: web-balancer}]
---
apiVersion: elbv2.aws.upbound.io/v1beta2
kind: LBTargetGroup
metadata:
  name: web
spec:
  forProvider:
    region: us-east-1
    name: web
    vpcIdRef: {name: web}
    targetType: ip
    protocol: HTTP
    port: 80
---
apiVersion: elbv2.aws.upbound.io/v1beta2
kind: LBListener
metadata:
  name: web
spec:
  forProvider:
    region: us-east-1
    loadBalancerArnRef: {name: web}
    port: 80
    defaultAction:
      - type: forward
        targetGroupArnRef: {name: web}
---
apiVersion: efs.aws.upbound.io/v1beta2
kind: FileSystem
metadata:
  name: web
spec:
  forProvider:
    region: us-east-1
    encrypted: true
---
apiVersion: efs.aws.upbound.io/v1beta1
kind: MountTarget
metadata:
  name: web-a
spec:
  forProvider:
    region: us-east-1
    fileSystemIdRef: {name: web}
    subnetIdRef: {name: web-a}
    securityGroupsRefs: [{name: web-files}]
---
apiVersion: efs.aws.upbound.io/v1beta1
kind: MountTarget
metadata:
  name: web-b
spec:
  forProvider:
    region: us-east-1
    fileSystemIdRef: {name: web}
    subnetIdRef: {name: web-b}
    securityGroupsRefs: [{name: web-files}]
---
apiVersion: ecs.aws.upbound.io/v1beta2
kind: Cluster
metadata:
  name: web
spec:
  forProvider:
    region: us-east-1
