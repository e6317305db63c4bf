kind: VPCIPv6CidrBlockAssociation
about: An IPv6 range of a VPC. Amazon does not give the same range again once it has been let go.
like: vpc_block
create: { id: "{reply.ipv6CidrBlockAssociation.associationId}" }
beforeCreate:
  - if: not want.assignGeneratedIpv6CidrBlock and not want.ipv6IpamPoolId and not want.ipv6Pool
    refuse: assignGeneratedIpv6CidrBlock, ipv6IpamPoolId or ipv6Pool must be set
  - note_blocks
read: { filter: ipv6-cidr-block-association.association-id, match: ipv6CidrBlockAssociationSet.associationId,
    part: ipv6CidrBlockAssociationSet }
findByKey: { pick: pick_new_ipv6_block }
states: { at: ipv6CidrBlockState.state, reason: ipv6CidrBlockState.statusMessage }
import: { add: list_further_ipv6_blocks }
beforeDelete: { if: raw.ipv6CidrBlockState.state = failed, release: true }
onDelete: noData
# What AWS reports for Amazon's and IPAM's ranges can only be a copy, and is no parameter.
checks:
  - { if: want.ipv6Pool = Amazon|IPAM*, drop: ipv6Pool }
  - { if: want.assignGeneratedIpv6CidrBlock, drop: ipv6CidrBlock }
  - if: want.assignGeneratedIpv6CidrBlock and want.ipv6IpamPoolId|want.ipv6Pool or want.ipv6IpamPoolId and want.ipv6Pool
    refuse: "assignGeneratedIpv6CidrBlock, ipv6IpamPoolId and ipv6Pool exclude each other: set one"
fields:
  assignGeneratedIpv6CidrBlock: { immutable: true, unset: aws, omitZero: true, send: AmazonProvidedIpv6CidrBlock,
      from: ipv6Pool, where: item = Amazon, read: read_present, leftoverIf: want.ipv6IpamPoolId or want.ipv6Pool }
  ipv6Pool: { immutable: true, unset: aws, lateInit: false }
  ipv6CidrBlock: { format: check_cidr6 }
