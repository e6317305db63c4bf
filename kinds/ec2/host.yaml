kind: Host
about: A Dedicated Host, which is a server for the account's instances alone.
like: tagged
identity: { by: aws, prefix: h-, at: hostId }
this: { HostId.0: "{id}" }
create: { call: AllocateHosts, with: { Quantity: 1 }, id: "{reply.hostIdSet.0}", token: ClientToken }
read: { call: DescribeHosts, batch: HostId, gone: InvalidHostID.NotFound }
findByTag: { call: DescribeHosts, with: { Filter.0.Name: tag-key, Filter.0.Value.0: "{tagKey}" }, tags: tagSet }
states: { at: state, busy: [pending, configuring], failed: [under-assessment, permanent-failure],
    gone: [released, released-permanent-failure] }
delete: { call: ReleaseHosts, unsuccessful: unsuccessful.error, gone: Client.InvalidHostID.NotFound }
onDelete: noData
tags: { type: dedicated-host, searchable: null }
update:
  ModifyHosts: { unsuccessful: unsuccessful.error, fields: [autoPlacement, hostRecovery, instanceType, instanceFamily] }
needed: [instanceType, instanceFamily]
oneOf: { size: [instanceType, instanceFamily] }
immutable: [availabilityZone, outpostArn, assetId]
volatile: [assetId]
enum: [autoPlacement, hostRecovery]
unset: { clear: [autoPlacement, hostRecovery, outpostArn], aws: [assetId] }
fields:
  arn: { text: "arn:{partition}:ec2:{region}:{raw.ownerId}:dedicated-host/{id}" }
  autoPlacement: { initial: "on", cleared: "on" }
  hostRecovery: { cleared: "off" }
  assetId: { send: AssetId.0 }
  instanceType: { from: hostProperties.instanceType }
  instanceFamily: { from: hostProperties.instanceFamily }
