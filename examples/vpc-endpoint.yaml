# An interface endpoint through which a private subnet reaches one queue. It gets the VPC's default security group.
apiVersion: ec2.aws.upbound.io/v1beta1
kind: VPC
metadata:
  name: backend
spec:
  forProvider:
    region: us-east-1
    cidrBlock: 10.40.0.0/16
    enableDnsHostnames: true
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: Subnet
metadata:
  name: backend-a
spec:
  forProvider:
    region: us-east-1
    vpcIdRef:
      name: backend
    cidrBlock: 10.40.1.0/24
---
apiVersion: ec2.aws.upbound.io/v1beta2
kind: VPCEndpoint
metadata:
  name: backend-sqs
spec:
  forProvider:
    region: us-east-1
    vpcIdRef:
      name: backend
    vpcEndpointType: Interface
    serviceName: com.amazonaws.us-east-1.sqs
    privateDnsEnabled: true
    subnetConfiguration:
      - subnetIdRef:
          name: backend-a
    policy: |
      {"Statement": {"Effect": "Allow", "Principal": "*", "Action": ["sqs:SendMessage"],
                     "Resource": "arn:aws:sqs:us-east-1:123456789012:orders"}}
