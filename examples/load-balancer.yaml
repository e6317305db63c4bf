# A public application load balancer in two zones, which forwards port 80 to one address.
#
# It needs the ProviderConfig "default" (providerconfig.yaml). The order of the objects does not matter.
# AWS charges for a load balancer by the hour.
#
#   kubectl apply -f examples/load-balancer.yaml
#   kubectl get lb.elbv2.aws.upbound.io site -o jsonpath='{.status.atProvider.dnsName}'
#   kubectl delete -f examples/load-balancer.yaml
apiVersion: ec2.aws.upbound.io/v1beta1
kind: VPC
metadata:
  name: site
spec:
  forProvider:
    region: us-east-1
    cidrBlock: 10.1.0.0/16
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: InternetGateway
metadata:
  name: site
spec:
  forProvider:
    region: us-east-1
    vpcIdRef:
      name: site
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: RouteTable
metadata:
  name: site
spec:
  forProvider:
    region: us-east-1
    vpcIdRef:
      name: site
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: Route
metadata:
  name: site
spec:
  forProvider:
    region: us-east-1
    destinationCidrBlock: 0.0.0.0/0
    routeTableIdRef:
      name: site
    gatewayIdRef:
      name: site
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: Subnet
metadata:
  name: site-a
spec:
  forProvider:
    region: us-east-1
    availabilityZone: us-east-1a
    cidrBlock: 10.1.0.0/24
    vpcIdRef:
      name: site
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: RouteTableAssociation
metadata:
  name: site-a
spec:
  forProvider:
    region: us-east-1
    routeTableIdRef:
      name: site
    subnetIdRef:
      name: site-a
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: Subnet
metadata:
  name: site-b
spec:
  forProvider:
    region: us-east-1
    availabilityZone: us-east-1b
    cidrBlock: 10.1.1.0/24
    vpcIdRef:
      name: site
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: RouteTableAssociation
metadata:
  name: site-b
spec:
  forProvider:
    region: us-east-1
    routeTableIdRef:
      name: site
    subnetIdRef:
      name: site-b
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: SecurityGroup
metadata:
  name: site
spec:
  forProvider:
    region: us-east-1
    vpcIdRef:
      name: site
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: SecurityGroupIngressRule
metadata:
  name: site
spec:
  forProvider:
    region: us-east-1
    securityGroupIdRef:
      name: site
    ipProtocol: tcp
    fromPort: 80
    toPort: 80
    cidrIpv4: 0.0.0.0/0
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: SecurityGroupEgressRule
metadata:
  name: site
spec:
  forProvider:
    region: us-east-1
    securityGroupIdRef:
      name: site
    ipProtocol: tcp
    fromPort: 8080
    toPort: 8080
    cidrIpv4: 10.1.0.0/16
---
apiVersion: elbv2.aws.upbound.io/v1beta1
kind: LB
metadata:
  name: site
spec:
  forProvider:
    region: us-east-1
    name: site
    subnetRefs:
      - name: site-a
      - name: site-b
    securityGroupRefs:
      - name: site
    dropInvalidHeaderFields: true
---
apiVersion: elbv2.aws.upbound.io/v1beta1
kind: LBTargetGroup
metadata:
  name: site
spec:
  forProvider:
    region: us-east-1
    name: site
    targetType: ip
    protocol: HTTP
    port: 8080
    vpcIdRef:
      name: site
    healthCheck:
      - path: /healthz
---
# The listener and the attachment follow if the load balancer or the target group is made again.
apiVersion: elbv2.aws.upbound.io/v1beta1
kind: LBListener
metadata:
  name: site
spec:
  forProvider:
    region: us-east-1
    loadBalancerArnRef:
      name: site
    port: 80
    defaultAction:
      - type: forward
        targetGroupArnRef:
          name: site
---
apiVersion: elbv2.aws.upbound.io/v1beta1
kind: LBTargetGroupAttachment
metadata:
  name: site
spec:
  forProvider:
    region: us-east-1
    targetGroupArnRef:
      name: site
    targetId: 10.1.0.10
