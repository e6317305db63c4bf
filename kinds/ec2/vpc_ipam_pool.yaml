kind: VPCIpamPool
about: A pool of addresses in an IPAM's scope. VPCIpamPoolCidr objects fill it.
like: ipam
identity: { by: aws, prefix: ipam-pool-, at: ipamPoolId }
this: { IpamPoolId: "{id}" }
gone: InvalidIpamPoolId.NotFound
create:
  call: CreateIpamPool
  id: "{reply.ipamPool.ipamPoolId}"
  shape: shape_new_pool
  reads:
    scope: { call: DescribeIpamScopes, batch: IpamScopeId, value: "{want.ipamScopeId}", match: ipamScopeId,
        gone: InvalidIpamScopeId.NotFound, if: want.addressFamily = ipv6 }
read: { call: DescribeIpamPools, batch: IpamPoolId }
findByTag: DescribeIpamPools
states: { reason: stateMessage }
# Pools that other accounts share are listed too.
import: { at: "", except: { foreign: "checkedAccount and not item.ownerId = {account}" }, name: "{item.ipamPoolId}" }
delete: { call: DeleteIpamPool, with: { Cascade: "{want.cascade?}" } }
onDelete: { if: want.cascade, destroys: "With cascade, the pool's ranges and allocations are deleted" }
tags: { type: ipam-pool }
update:
  ModifyIpamPool: [description, autoImport]
  # AWS checks the three against each other.
  lengths: { call: ModifyIpamPool, together: true, wantedOnly: true, shape: shape_pool_lengths,
      fields: &lengths [allocationMinNetmaskLength, allocationDefaultNetmaskLength, allocationMaxNetmaskLength] }
  required: { plan: plan_allocation_tags, fields: [allocationResourceTags] }
calls: { ModifyIpamPool: { idempotent: true } }
immutable: [addressFamily, locale, sourceIpamPoolId, sourceResource, awsService, publicIpSource, publiclyAdvertisable]
anyRegion: [sourceResource.resourceId]
enum: [addressFamily, awsService, publicIpSource, sourceResource.resourceType]
volatile: [publicIpSource]
unset:
  clear: [*lengths, autoImport, allocationResourceTags, locale, sourceIpamPoolId, sourceResource, awsService,
    publiclyAdvertisable]
  aws: [publicIpSource]
fields:
  arn: { from: ipamPoolArn }
  ipamScopeId: { needed: true, immutable: true, lateInit: true, from: ipamScopeArn, read: read_id_in_arn }
  locale: { otherwise: None }
  allocationResourceTags: { member: allocationResourceTag, write: write_pairs }
  # A maximum cannot be removed, only raised to the length of an address.
  allocationMaxNetmaskLength:
    where: item < 32 or raw.addressFamily = ipv6 and item < 128 or want.allocationMaxNetmaskLength = {item}
