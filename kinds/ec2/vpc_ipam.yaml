kind: VPCIpam
about: An IP address manager, which plans and tracks addresses across regions. An account has one in a region.
like: ipam
identity: { by: aws, prefix: ipam-, at: ipamId }
this: { IpamId: "{id}" }
gone: InvalidIpamId.NotFound
create: { call: CreateIpam, id: "{reply.ipam.ipamId}" }
beforeCreate: { if: "not want.operatingRegions.regionName = {region}", refuse: "operatingRegions must include {region}" }
read: { call: DescribeIpams, batch: IpamId }
findByTag: DescribeIpams
states: { reason: stateMessage }
delete: { call: DeleteIpam, with: { Cascade: "{want.cascade?}" } }
tags: { type: ipam }
rights: [iam:CreateServiceLinkedRole@ipam.amazonaws.com]
update:
  ModifyIpam: [description, tier, enablePrivateGua, meteredAccount]
  regions:
    fields: [operatingRegions]
    rules:
      - { each: added, call: ModifyIpam, with: { AddOperatingRegion.0.RegionName: "{item.regionName}" } }
      - { each: removed, call: ModifyIpam, with: { RemoveOperatingRegion.0.RegionName: "{item.regionName}" } }
onDelete:
  - destroys: Its history of addresses is deleted
  - { if: want.cascade, destroys: "With cascade, its private scopes are deleted, with their pools and allocations" }
needed: [operatingRegions.regionName]
enum: [tier, meteredAccount]
drastic: [tier]
unset: { clear: [tier, enablePrivateGua], aws: [meteredAccount] }
fields:
  arn: { from: ipamArn }
  operatingRegions: { member: operatingRegion, unordered: true }
  tier: { cleared: advanced }
