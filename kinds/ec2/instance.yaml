kind: Instance
about: A virtual machine.
like: machine
identity: { by: aws, prefix: i-, at: instanceId }
this: { InstanceId: "{id}" }
namedBy: "{have.primaryNetworkInterfaceId} {have.rootBlockDevice.volumeId} {have.ebsBlockDevice.volumeId}"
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
  ipv6Named: { plan: plan_named, fields: [ipv6Addresses] }
  ipv6Counted: { plan: plan_counted, fields: [ipv6AddressCount] }
  primaryIpv6:
    fields: [enablePrimaryIpv6]
    rules:
      - { if: not new, refuse: "AWS cannot turn enablePrimaryIpv6 off again: restore it, or remove it" }
      - { send: true, call: ModifyNetworkInterfaceAttribute,
          with: &primary { NetworkInterfaceId: "{raw.primary.networkInterfaceId}" } }
  # Changes that stop the instance come last, so that it is down no longer than they take.
  hostname: { call: ModifyPrivateDnsNameOptions, plan: plan_while_stopped,
      fields: [privateDnsNameOptions.hostnameType] }
  stopped: { call: ModifyInstanceAttribute, plan: plan_while_stopped, fields: [instanceType, ebsOptimized] }
  cpu: { call: ModifyInstanceCpuOptions, plan: plan_while_stopped, together: true,
      fields: [cpuOptions.coreCount, cpuOptions.threadsPerCore, cpuOptions.nestedVirtualization] }
  reservation: { call: ModifyInstanceCapacityReservationAttributes, plan: plan_while_stopped, together: true,
      wantedOnly: true, fields: [capacityReservationSpecification] }
  userData: { call: ModifyInstanceAttribute, shape: shape_user_data, bare: true, plan: plan_while_stopped,
      fields: [userData, userDataBase64] }
calls:
  AssignIpv6Addresses: { with: *primary }
  UnassignIpv6Addresses: { with: *primary }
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
onDelete:
  if: have.disableApiTermination|have.disableApiStop and not want.forceDestroy
  refused: Without forceDestroy, AWS does not terminate an instance that has disableApiTermination or disableApiStop
onChange:
  - fields: &stopping [instanceType, ebsOptimized, cpuOptions.coreCount, cpuOptions.threadsPerCore,
      cpuOptions.nestedVirtualization, capacityReservationSpecification, privateDnsNameOptions.hostnameType, userData,
      userDataBase64]
    if: not have.instanceState = stopped
    restarts: A running instance is stopped and started, and loses its instance store and any public address that is not
      elastic
  - fields: *stopping
    if: have.disableApiStop and not want.disableApiStop = false and not have.instanceState = stopped
    refused: AWS does not stop an instance that has disableApiStop
checks: [{ if: want.ipv6Addresses, drop: ipv6AddressCount }]
immutable: [instanceMarketOptions, cpuOptions.amdSevSnp]
notLateInit: [instanceMarketOptions]
unset: { aws: [instanceMarketOptions] }
fields:
  arn: { text: "arn:{partition}:ec2:{region}:{raw.ownerId}:instance/{id}" }
  instanceMarketOptions: { read: read_market, from: instanceLifecycle }
  instanceMarketOptions.spotOptions.instanceInterruptionBehavior: { same: same_spot_option }
  instanceMarketOptions.spotOptions.maxPrice: { same: same_price }
  instanceMarketOptions.spotOptions.spotInstanceType: { same: same_spot_option }
  instanceMarketOptions.spotOptions.validUntil: { same: same_time }
  cpuOptions capacityReservationSpecification ipv6AddressCount ipv6Addresses enablePrimaryIpv6: { immutable: false }
  cpuOptions.nestedVirtualization: { omitZero: true }
  # AWS reports the preference open beside a target, and refuses to be given both.
  capacityReservationSpecification.capacityReservationPreference:
    ignoredIf: want.capacityReservationSpecification.capacityReservationTarget
      and want.capacityReservationSpecification.capacityReservationPreference = open
  ipv6Addresses: { normal: normal_ipv6_host }
