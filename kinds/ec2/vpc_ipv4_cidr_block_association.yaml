kind: VPCIPv4CidrBlockAssociation
about: A further IPv4 range of a VPC.
like: vpc_block
is: [disposable]
create: { id: "{reply.cidrBlockAssociation.associationId}" }
beforeCreate:
  - { if: not want.cidrBlock and not want.ipv4IpamPoolId, refuse: cidrBlock or ipv4IpamPoolId must be set }
  - note_blocks
read: { filter: cidr-block-association.association-id, match: cidrBlockAssociationSet.associationId,
    part: cidrBlockAssociationSet }
findByKey: { pick: pick_new_ipv4_block }
states: { at: cidrBlockState.state, reason: cidrBlockState.statusMessage }
import: { add: list_further_ipv4_blocks }
beforeDelete: { if: raw.cidrBlockState.state = failed, release: true }
fields: { cidrBlock: { format: check_cidr4, volatile: false } }
