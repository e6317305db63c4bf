# A further range of a VPC. EC2 reports it only within the VPC, and takes neither a token nor tags for it.
identity: { by: aws, prefix: vpc-cidr-assoc-, at: associationId }
create:
  call: AssociateVpcCidrBlock
  reads: { vpc: { call: DescribeVpcs, filter: vpc-id, value: "{want.vpcId}", match: vpcId } }
read: { call: DescribeVpcs, where: "item.associationId = {id}", inherits: vpcId }
findByKey: { call: DescribeVpcs, filter: vpc-id, value: "{key.vpcId}", match: vpcId }
states: { busy: associating, unready: associating, failed: [failing, failed], deleting: disassociating,
    gone: disassociated }
delete: { call: DisassociateVpcCidrBlock, with: { AssociationId: "{id}" },
    gone: InvalidVpcCidrBlockAssociationID.NotFound }
fields:
  vpcId: { key: true, needed: true, immutable: true, lateInit: true }
  cidrBlock ipv6CidrBlock: { key: true, immutable: true, unset: aws, oneOf: size, volatile: true, normal: normal_cidr }
  ipv4NetmaskLength ipv6NetmaskLength:
    { key: true, immutable: true, unset: aws, oneOf: size, unreadable: true, zeroIsUnset: true }
  ipv4IpamPoolId ipv6IpamPoolId: { immutable: true, unset: aws, unreadable: true, anyRegion: true }
