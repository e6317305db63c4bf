# A prefix list that separate objects fill, and a route and a rule that use it. The list's spec has no "entry", so it
# leaves the entries alone. When the list is made anew, the entries, the route and the rule all move to the new one.
apiVersion: ec2.aws.upbound.io/v1beta1
kind: ManagedPrefixList
metadata:
  name: offices
spec:
  forProvider:
    region: us-east-1
    name: offices
    addressFamily: IPv4
    maxEntries: 12
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: ManagedPrefixListEntry
metadata:
  name: head-office
spec:
  forProvider:
    region: us-east-1
    prefixListIdRef:
      name: offices
    cidr: 198.51.100.0/24
    description: Head office
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: VPC
metadata:
  name: intranet
spec:
  forProvider:
    region: us-east-1
    cidrBlock: 10.30.0.0/16
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: InternetGateway
metadata:
  name: intranet
spec:
  forProvider:
    region: us-east-1
    vpcIdRef:
      name: intranet
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: RouteTable
metadata:
  name: intranet
spec:
  forProvider:
    region: us-east-1
    vpcIdRef:
      name: intranet
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: SecurityGroup
metadata:
  name: intranet
spec:
  forProvider:
    region: us-east-1
    vpcIdRef:
      name: intranet
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: Route
metadata:
  name: to-offices
spec:
  forProvider:
    region: us-east-1
    routeTableIdRef:
      name: intranet
    destinationPrefixListIdRef:
      name: offices
    gatewayIdRef:
      name: intranet
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: SecurityGroupIngressRule
metadata:
  name: from-offices
spec:
  forProvider:
    region: us-east-1
    securityGroupIdRef:
      name: intranet
    prefixListIdRef:
      name: offices
    ipProtocol: tcp
    fromPort: 443
    toPort: 443
