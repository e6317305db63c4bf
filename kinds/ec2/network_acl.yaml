kind: NetworkACL
about: A stateless filter at the edge of subnets. It denies everything until NetworkACLRule objects allow something.
like: acl
# The call that takes a subnet away names only the ACL that gets it.
namedBy: "ReplaceNetworkAclAssociation"
create: { call: CreateNetworkAcl, id: "{reply.networkAcl.networkAclId}" }
import: { only: not item.default }
beforeDelete:
  - { if: raw.default, release: true }
  - { each: raw.associationSet, call: ReplaceNetworkAclAssociation, gone: InvalidAssociationID.NotFound,
      with: { AssociationId: "{item.networkAclAssociationId}", NetworkAclId: "{raw.fallback.0.networkAclId}" } }
delete: { call: DeleteNetworkAcl, gone: InvalidNetworkAclID.NotFound }
onDelete: noData
tags: { type: network-acl }
fields: { vpcId: { needed: true, immutable: true, lateInit: true } }
