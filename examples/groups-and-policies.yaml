# Security groups, in the default VPC, and IAM policies, in both API families. Each is created once, even under a
# composition that keeps replacing its annotations. The *.aws.crossplane.io kinds need a ProviderConfig of that group.
apiVersion: ec2.aws.upbound.io/v1beta1
kind: SecurityGroup
metadata:
  name: web
spec:
  forProvider:
    region: us-east-1
    description: Web servers
---
apiVersion: ec2.aws.crossplane.io/v1beta1
kind: SecurityGroup
metadata:
  name: api
spec:
  forProvider:
    region: us-east-1
    groupName: api
    description: API servers
    ingress:
      - ipProtocol: tcp
        fromPort: 443
        toPort: 443
        ipRanges:
          - cidrIp: 192.168.0.0/24
            description: office
---
apiVersion: iam.aws.upbound.io/v1beta1
kind: Policy
metadata:
  name: read-reports
spec:
  forProvider:
    policy: |
      {
        "Version": "2012-10-17",
        "Statement": [{"Effect": "Allow", "Action": "s3:GetObject", "Resource": "arn:aws:s3:::reports/*"}]
      }
---
apiVersion: iam.aws.crossplane.io/v1beta1
kind: Policy
metadata:
  name: write-reports
spec:
  forProvider:
    name: write-reports
    document: |
      {
        "Version": "2012-10-17",
        "Statement": [{"Effect": "Allow", "Action": "s3:PutObject", "Resource": "arn:aws:s3:::reports/*"}]
      }
---
# Two objects that refer to the groups.
apiVersion: ec2.aws.upbound.io/v1beta1
kind: SecurityGroupIngressRule
metadata:
  name: web-https
spec:
  forProvider:
    region: us-east-1
    securityGroupIdRef:
      name: web
    ipProtocol: tcp
    fromPort: 443
    toPort: 443
    cidrIpv4: 0.0.0.0/0
---
apiVersion: ec2.aws.crossplane.io/v1beta1
kind: SecurityGroup
metadata:
  name: database
spec:
  forProvider:
    region: us-east-1
    groupName: database
    description: Databases
    ingress:
      - ipProtocol: tcp
        fromPort: 5432
        toPort: 5432
        userIdGroupPairs:
          - groupIdRef:
              name: api
