# Rules that follow their security group. Delete the group "app" and apply it again, or delete it in AWS: its rules,
# and the rule of "cache" that names it as a peer, come back on the new group.
apiVersion: ec2.aws.upbound.io/v1beta1
kind: VPC
metadata:
  name: follow
spec:
  forProvider:
    region: us-east-1
    cidrBlock: 10.20.0.0/16
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: SecurityGroup
metadata:
  name: app
  labels:
    role: app
spec:
  forProvider:
    region: us-east-1
    vpcIdRef:
      name: follow
    # AWS refuses to delete a group while another group's rule names it.
    revokeRulesOnDelete: true
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: SecurityGroup
metadata:
  name: cache
  labels:
    role: cache
spec:
  forProvider:
    region: us-east-1
    vpcIdRef:
      name: follow
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: SecurityGroupIngressRule
metadata:
  name: app-in
spec:
  forProvider:
    region: us-east-1
    securityGroupIdSelector:
      matchLabels:
        role: app
    ipProtocol: tcp
    fromPort: 8443
    toPort: 8443
    cidrIpv4: 10.20.0.0/16
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: SecurityGroupEgressRule
metadata:
  name: app-out
spec:
  forProvider:
    region: us-east-1
    securityGroupIdSelector:
      matchLabels:
        role: app
    ipProtocol: "-1"
    cidrIpv4: 0.0.0.0/0
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: SecurityGroupIngressRule
metadata:
  name: cache-from-app
spec:
  forProvider:
    region: us-east-1
    securityGroupIdSelector:
      matchLabels:
        role: cache
    referencedSecurityGroupIdSelector:
      matchLabels:
        role: app
    ipProtocol: tcp
    fromPort: 6379
    toPort: 6379
