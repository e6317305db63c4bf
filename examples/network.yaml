# A network for a web shop: public subnets for the web servers, private ones for the database, and a firewall for each.
#
# It needs the ProviderConfig "default" (providerconfig.yaml). The order of the objects does not matter.
#
#   kubectl apply -f examples/network.yaml
#   kubectl get managed
#   kubectl delete -f examples/network.yaml
apiVersion: ec2.aws.upbound.io/v1beta1
kind: VPC
metadata:
  name: shop
  labels:
    network: shop
spec:
  forProvider:
    region: us-east-1
    cidrBlock: 10.0.0.0/16
    enableDnsHostnames: true
    tags:
      Name: shop
---
# A Ref names another object. trimtab fills in vpcId once that VPC exists.
apiVersion: ec2.aws.upbound.io/v1beta1
kind: InternetGateway
metadata:
  name: shop
spec:
  forProvider:
    region: us-east-1
    vpcIdRef:
      name: shop
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: RouteTable
metadata:
  name: public
spec:
  forProvider:
    region: us-east-1
    vpcIdRef:
      name: shop
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: Route
metadata:
  name: internet
spec:
  forProvider:
    region: us-east-1
    routeTableIdRef:
      name: public
    destinationCidrBlock: 0.0.0.0/0
    gatewayIdRef:
      name: shop
---
# A Selector finds the other object by its labels.
apiVersion: ec2.aws.upbound.io/v1beta1
kind: Subnet
metadata:
  name: public-a
  labels:
    tier: public
    zone: a
spec:
  forProvider:
    region: us-east-1
    vpcIdSelector:
      matchLabels:
        network: shop
    availabilityZone: us-east-1a
    cidrBlock: 10.0.1.0/24
    mapPublicIpOnLaunch: true
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: Subnet
metadata:
  name: public-b
  labels:
    tier: public
    zone: b
spec:
  forProvider:
    region: us-east-1
    vpcIdSelector:
      matchLabels:
        network: shop
    availabilityZone: us-east-1b
    cidrBlock: 10.0.2.0/24
    mapPublicIpOnLaunch: true
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: Subnet
metadata:
  name: private-a
  labels:
    tier: private
    zone: a
spec:
  forProvider:
    region: us-east-1
    vpcIdSelector:
      matchLabels:
        network: shop
    availabilityZone: us-east-1a
    cidrBlock: 10.0.11.0/24
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: Subnet
metadata:
  name: private-b
  labels:
    tier: private
    zone: b
spec:
  forProvider:
    region: us-east-1
    vpcIdSelector:
      matchLabels:
        network: shop
    availabilityZone: us-east-1b
    cidrBlock: 10.0.12.0/24
---
# Only the public subnets use the table that leads to the internet.
apiVersion: ec2.aws.upbound.io/v1beta1
kind: RouteTableAssociation
metadata:
  name: public-a
spec:
  forProvider:
    region: us-east-1
    routeTableIdRef:
      name: public
    subnetIdSelector:
      matchLabels:
        tier: public
        zone: a
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: RouteTableAssociation
metadata:
  name: public-b
spec:
  forProvider:
    region: us-east-1
    routeTableIdRef:
      name: public
    subnetIdSelector:
      matchLabels:
        tier: public
        zone: b
---
# A new group allows nothing, in or out, until rules are added.
apiVersion: ec2.aws.upbound.io/v1beta1
kind: SecurityGroup
metadata:
  name: web
spec:
  forProvider:
    region: us-east-1
    vpcIdRef:
      name: shop
    name: shop-web
    description: Web servers
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: SecurityGroup
metadata:
  name: database
spec:
  forProvider:
    region: us-east-1
    vpcIdRef:
      name: shop
    name: shop-database
    description: Database servers
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: SecurityGroupIngressRule
metadata:
  name: web-https
spec:
  forProvider:
    region: us-east-1
    securityGroupIdRef:
      name: web
    description: HTTPS from anywhere
    ipProtocol: tcp
    fromPort: 443
    toPort: 443
    cidrIpv4: 0.0.0.0/0
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: SecurityGroupIngressRule
metadata:
  name: web-http
spec:
  forProvider:
    region: us-east-1
    securityGroupIdRef:
      name: web
    description: HTTP from anywhere
    ipProtocol: tcp
    fromPort: 80
    toPort: 80
    cidrIpv4: 0.0.0.0/0
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: SecurityGroupIngressRule
metadata:
  name: web-ssh
spec:
  forProvider:
    region: us-east-1
    securityGroupIdRef:
      name: web
    description: SSH from the office
    ipProtocol: tcp
    fromPort: 22
    toPort: 22
    cidrIpv4: 203.0.113.0/24
---
# For ICMP the two ports are a type and a code.
apiVersion: ec2.aws.upbound.io/v1beta1
kind: SecurityGroupIngressRule
metadata:
  name: web-ping
spec:
  forProvider:
    region: us-east-1
    securityGroupIdRef:
      name: web
    description: Ping from inside the VPC
    ipProtocol: icmp
    fromPort: 8
    toPort: -1
    cidrIpv4: 10.0.0.0/16
---
# The other side of a rule can be a group.
apiVersion: ec2.aws.upbound.io/v1beta1
kind: SecurityGroupIngressRule
metadata:
  name: database-from-web
spec:
  forProvider:
    region: us-east-1
    securityGroupIdRef:
      name: database
    description: PostgreSQL from the web servers
    ipProtocol: tcp
    fromPort: 5432
    toPort: 5432
    referencedSecurityGroupIdRef:
      name: web
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: SecurityGroupEgressRule
metadata:
  name: web-to-database
spec:
  forProvider:
    region: us-east-1
    securityGroupIdRef:
      name: web
    description: PostgreSQL to the database
    ipProtocol: tcp
    fromPort: 5432
    toPort: 5432
    referencedSecurityGroupIdRef:
      name: database
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: SecurityGroupEgressRule
metadata:
  name: web-to-internet
spec:
  forProvider:
    region: us-east-1
    securityGroupIdRef:
      name: web
    description: HTTPS to anywhere
    ipProtocol: tcp
    fromPort: 443
    toPort: 443
    cidrIpv4: 0.0.0.0/0
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: SecurityGroupEgressRule
metadata:
  name: database-to-private
spec:
  forProvider:
    region: us-east-1
    securityGroupIdRef:
      name: database
    description: Anything to the private subnets
    ipProtocol: "-1"
    cidrIpv4: 10.0.8.0/21
