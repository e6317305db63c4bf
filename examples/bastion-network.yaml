# What a bastion host needs before it starts: a way out through the VPC's default route table, an interface with a
# fixed address, and a key to log in with.
apiVersion: ec2.aws.upbound.io/v1beta1
kind: VPC
metadata:
  name: bastion
spec:
  forProvider:
    region: us-east-1
    cidrBlock: 10.40.0.0/16
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: InternetGateway
metadata:
  name: bastion
spec:
  forProvider:
    region: us-east-1
    vpcIdRef:
      name: bastion
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: DefaultRouteTable
metadata:
  name: bastion
spec:
  forProvider:
    region: us-east-1
    # This reference names the VPC that the table came with.
    defaultRouteTableIdRef:
      name: bastion
    route:
      - cidrBlock: 0.0.0.0/0
        gatewayIdRef:
          name: bastion
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: Subnet
metadata:
  name: bastion
spec:
  forProvider:
    region: us-east-1
    vpcIdRef:
      name: bastion
    cidrBlock: 10.40.1.0/24
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: SecurityGroup
metadata:
  name: bastion
spec:
  forProvider:
    region: us-east-1
    vpcIdRef:
      name: bastion
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: NetworkInterface
metadata:
  name: bastion
spec:
  forProvider:
    region: us-east-1
    subnetIdRef:
      name: bastion
    securityGroupRefs:
      - name: bastion
    privateIp: 10.40.1.10
---
apiVersion: ec2.aws.upbound.io/v1beta1
kind: KeyPair
metadata:
  name: bastion
spec:
  forProvider:
    region: us-east-1
    # Put your own key here. This one's private half was never kept.
    publicKey: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAICtrchx6vaUJqtypMMyMA+nhI6WyOy/zNRaouOfuJjo+ you@example.org
