kind: VPCIpamPoolCidrAllocation
about: Sets a part of an IPAM pool aside. Its region is the pool's locale.
like: tagged
identity: { by: aws, pattern: "ipam-pool-alloc-[0-9a-f]+_ipam-pool-[0-9a-f]+",
    form: "{ipamPoolAllocationId}_{ipamPoolId}", at: name }
this: { IpamPoolId: "{key.ipamPoolId}", IpamPoolAllocationId: "{key.ipamPoolAllocationId}" }
gone: [InvalidIpamPoolId.NotFound, InvalidIpamPoolAllocationId.NotFound]
create: { call: AllocateIpamPoolCidr, id: "{reply.ipamPoolAllocation.ipamPoolAllocationId}_{key.ipamPoolId}" }
# One read of a pool serves all of its allocations.
read: { call: GetIpamPoolAllocations, with: { IpamPoolAllocationId: null }, value: "{key.ipamPoolAllocationId}",
    match: ipamPoolAllocationId, pick: pick_allocation }
findByTag: { call: GetIpamPoolAllocations, with: { IpamPoolId: "{key.ipamPoolId}" }, gone: InvalidIpamPoolId.NotFound,
    tags: tagSet, pick: pick_allocation }
import: { under: VPCIpamPool, call: GetIpamPoolAllocations, with: { IpamPoolId: "{id}" },
    gone: InvalidIpamPoolId.NotFound, at: "", except: { service: not item.resourceType = custom },
    name: "{item.ipamPoolAllocationId}_{id}" }
# That of a VPC or another resource goes only with it.
beforeDelete: { if: not raw.resourceType = custom, release: true }
delete: { call: ReleaseIpamPoolAllocation, with: { Cidr: "{raw.cidr}" } }
onDelete: noData
tags:
  type: ipam-pool-allocation
  searchable: null
  put: &tagged { with: { ResourceId.0: "{key.ipamPoolAllocationId}" } }
  drop: *tagged
update:
  description:
    fields: [description]
    rules:
      - { if: new, call: ModifyIpamPoolAllocation, send: true }
      - { call: ModifyIpamPoolAllocation, idempotent: true }
key: [ipamPoolId, ipamPoolAllocationId]
immutable: [ipamPoolId, cidr, netmaskLength, disallowedCidrs]
oneOf: { size: [cidr, netmaskLength] }
unset: { clear: [description], aws: [cidr, netmaskLength, disallowedCidrs] }
fields:
  ipamPoolId: { text: "{key.ipamPoolId}", needed: true, anyRegion: true }
  cidr: { format: check_any_cidr, normal: normal_cidr, volatile: true }
  netmaskLength: { zeroIsUnset: true, lateInit: false, from: cidr, read: read_prefix_length }
  disallowedCidrs: { member: disallowedCidr, unreadable: true }
