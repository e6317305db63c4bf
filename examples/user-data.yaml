# An instance that configures itself from user data. userData is plain text, and reaches the instance byte for byte;
# use userDataBase64 for gzip or other binary data. Editing either stops the instance, changes it and starts it again.
apiVersion: ec2.aws.upbound.io/v1beta1
kind: VPC
metadata:
  name: boot
spec:
  forProvider:
    region: us-east-1
    cidrBlock: 10.30.0.0/16
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: Subnet
metadata:
  name: boot
  labels:
    example: user-data
spec:
  forProvider:
    region: us-east-1
    cidrBlock: 10.30.1.0/24
    vpcIdRef:
      name: boot
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: SecurityGroup
metadata:
  name: boot
  labels:
    example: user-data
spec:
  forProvider:
    region: us-east-1
    vpcIdRef:
      name: boot
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: Instance
metadata:
  name: boot
spec:
  forProvider:
    region: us-east-1
    # Put in an image and a key pair of your own region.
    ami: ami-0a3c3a20c09d6f377
    keyName: operator
    instanceType: t3.small
    associatePublicIpAddress: true
    subnetIdSelector:
      matchLabels:
        example: user-data
    vpcSecurityGroupIdSelector:
      matchLabels:
        example: user-data
    userData: |
      #cloud-config
      packages:
        - nginx
