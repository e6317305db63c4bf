apiVersion: ec2.aws.upbound.io/v1beta1
kind: TransitGatewayVPCAttachmentAccepter
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    transitGatewayAttachmentId: ${offer.TransitGatewayVpcAttachment.TransitGatewayAttachmentId}
---
needs:
  hub: ec2/transit_gateway
  spoke: { call: "ec2:CreateVpc", account: &other "210987654321", with: { CidrBlock: 10.9.0.0/16 } }
  edge: { call: "ec2:CreateSubnet", account: *other, with: { VpcId: "${spoke.Vpc.VpcId}", CidrBlock: 10.9.0.0/24 } }
  offer:
    call: ec2:CreateTransitGatewayVpcAttachment
    account: *other
    with: { TransitGatewayId: "${hub.id}", VpcId: "${spoke.Vpc.VpcId}", SubnetIds: ["${edge.Subnet.SubnetId}"] }
changes:
  - { transitGatewayDefaultRouteTableAssociation: false, transitGatewayDefaultRouteTablePropagation: false }
drifts:
  - transitGatewayDefaultRouteTableAssociation: true
skip:
  first-delete: &once A delete ends the offer, which can then not be accepted again
  unset: *once
  lost-reply: *once
  kill: *once
  recreate: *once
  namesake: The spec names the attachment by its id
