kind: Instance
about: A virtual machine.
like: machine
identity: { by: aws, prefix: i-, at: instanceId }
this: { InstanceId: "{id}" }
create: { id: "{reply.instancesSet.0.instanceId}" }
read: { call: DescribeInstances, filter: instance-id, match: instancesSet.instanceId, pick: pick_instance }
states: { at: instanceState.name, busy: [pending, stopping], deleting: shutting-down, gone: terminated,
    reason: stateReason.message }
reads:
  spot: { call: DescribeSpotInstanceRequests, filter: spot-instance-request-id,
      value: "{raw.spotInstanceRequestId}", match: spotInstanceRequestId }
import: { at: instancesSet.instanceId }
delete: { call: TerminateInstances, with: &listed { InstanceId.0: "{id}", InstanceId: null },
    gone: InvalidInstanceID.NotFound, idempotent: true }
# A search finds reservations, each of which stands around its instances.
tags: { type: instance, searchable: instancesSet.tagSet.value, from: tagSet }
update:
  # Changes that stop the instance come last, so that it is down no longer than they take.
  hostname: { call: ModifyPrivateDnsNameOptions, plan: plan_while_stopped,
      fields: [privateDnsNameOptions.hostnameType] }
  stopped: { call: ModifyInstanceAttribute, plan: plan_while_stopped, fields: [instanceType, ebsOptimized] }
  userData: { call: ModifyInstanceAttribute, shape: shape_user_data, bare: true, plan: plan_while_stopped,
      fields: [userData, userDataBase64] }
calls:
  StopInstances: { with: *listed, idempotent: true }
  StartInstances: { with: *listed, idempotent: true }
afterUpdate: finish_instance
beforeDelete:
  - { if: want.forceDestroy and have.disableApiStop, call: ModifyInstanceAttribute,
      with: { DisableApiStop.Value: false }, idempotent: true }
  - { if: want.forceDestroy and have.disableApiTermination, call: ModifyInstanceAttribute,
      with: { DisableApiTermination.Value: false }, idempotent: true }
  # A persistent request would launch another instance.
  - { if: raw.spot.type = persistent and raw.spot.state = open|active|disabled, call: CancelSpotInstanceRequests,
      with: { SpotInstanceRequestId.0: "{raw.spotInstanceRequestId}" }, idempotent: true }
immutable: [instanceMarketOptions]
notLateInit: [instanceMarketOptions]
unset: { aws: [instanceMarketOptions] }
fields:
  arn: { text: "arn:{partition}:ec2:{region}:{raw.ownerId}:instance/{id}" }
  instanceMarketOptions: { read: read_market, from: instanceLifecycle }
  instanceMarketOptions.spotOptions.instanceInterruptionBehavior: { same: same_spot_option }
  instanceMarketOptions.spotOptions.maxPrice: { same: same_price }
  instanceMarketOptions.spotOptions.spotInstanceType: { same: same_spot_option }
  instanceMarketOptions.spotOptions.validUntil: { same: same_time }
