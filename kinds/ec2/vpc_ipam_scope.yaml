kind: VPCIpamScope
about: A private address space of an IPAM, within which ranges do not overlap.
like: ipam
identity: { by: aws, prefix: ipam-scope-, at: ipamScopeId }
this: { IpamScopeId: "{id}" }
gone: InvalidIpamScopeId.NotFound
create: { call: CreateIpamScope, id: "{reply.ipamScope.ipamScopeId}" }
read: { call: DescribeIpamScopes, batch: IpamScopeId }
findByTag: DescribeIpamScopes
import: { at: "", except: { inline: item.isDefault }, name: "{item.ipamScopeId}" }
# An IPAM's own two scopes go only with it.
beforeDelete: { if: raw.isDefault, release: true }
delete: DeleteIpamScope
onDelete: noData
tags: { type: ipam-scope }
update: { ModifyIpamScope: [description] }
fields:
  arn: { from: ipamScopeArn }
  ipamId: { needed: true, immutable: true, lateInit: true, from: ipamArn, read: read_id_in_arn }
