kind: SpotInstanceRequest
about: A request for one Spot instance, and the settings of whichever instance answers it. Deleting it terminates that.
like: machine
is: [part]
identity: { by: aws, pattern: "sir-[0-9a-z]{8,}", at: spotInstanceRequestId }
this: { InstanceId: "{raw.instanceId}" }
namedBy: "{have.spotInstanceId} {have.primaryNetworkInterfaceId} {have.rootBlockDevice.volumeId}
  {have.ebsBlockDevice.volumeId}"
# The parameters are those of RunInstances, which serves where the usual call lacks a setting of the launch.
create: { id: "{reply.instancesSet.0.spotInstanceRequestId}", by: spot_call, shape: shape_spot_launch }
read:
  call: DescribeSpotInstanceRequests
  filter: spot-instance-request-id
  pick: pick_spot_request
  after: { call: DescribeInstances, filter: spot-instance-request-id, match: instancesSet.spotInstanceRequestId,
      pick: pick_spot_instance, dispensable: true }
findByTag: { call: DescribeSpotInstanceRequests, with: { Filter.0.Name: "tag:{tagKey}",
    Filter.0.Value.0: "{tagValue}" } }
states: { at: phase, busy: [pending, stopping], failed: failed, deleting: shutting-down, gone: over,
    reason: status.message }
# The request goes first, since a persistent one would launch another instance.
beforeDelete:
  - { if: raw.state = open|active|disabled, call: CancelSpotInstanceRequests, with: { SpotInstanceRequestId.0: "{id}" },
      idempotent: true }
  - { if: raw.spotInstanceId, call: TerminateInstances, with: { InstanceId: null,
      InstanceId.0: "{raw.spotInstanceId}" },
      gone: InvalidInstanceID.NotFound, idempotent: true }
tags: { type: spot-instances-request, searchable: null, from: tagSet }
calls:
  RequestSpotInstances: { with: { InstanceCount: 1 }, id: "{reply.spotInstanceRequestSet.0.spotInstanceRequestId}",
      shape: shape_spot_request }
afterUpdate: { if: fresh and want.waitForFulfillment and not has raw.instanceId, wait: true }
immutable: [&own [spotPrice, spotType, instanceInterruptionBehavior, launchGroup, validFrom, validUntil,
  securityGroups],
  instanceType, ebsOptimized, userData, userDataBase64, privateDnsNameOptions.hostnameType]
notLateInit: [*own, subnetId, availabilityZone]
volatile: [spotPrice, validFrom, validUntil, securityGroups, subnetId, vpcSecurityGroupIds]
local: [waitForFulfillment]
enum: [spotType, instanceInterruptionBehavior]
unset:
  clear: [spotType, instanceInterruptionBehavior, launchGroup]
  aws: [spotPrice, validFrom, validUntil, securityGroups]
fields:
  arn: { text: "arn:{partition}:ec2:{region}:{account}:spot-instances-request/{id}" }
  spotBidStatus: { from: status.code }
  spotRequestState: { from: state }
  spotPrice: { send: InstanceMarketOptions.SpotOptions.MaxPrice, normal: normal_price }
  spotType: { send: InstanceMarketOptions.SpotOptions.SpotInstanceType, from: type, initial: persistent,
      cleared: persistent }
  instanceInterruptionBehavior: { send: InstanceMarketOptions.SpotOptions.InstanceInterruptionBehavior,
      cleared: terminate }
  validUntil: { send: InstanceMarketOptions.SpotOptions.ValidUntil }
  validFrom validUntil: { format: check_time, read: read_whole_seconds, normal: normal_time }
  securityGroups: { send: SecurityGroup }
  # These are the instance's, and there may be none at present.
  ? availabilityZone tenancy hostId hostResourceGroupArn placementGroup placementGroupId placementPartitionNumber
    hibernation cpuOptions enclaveOptions capacityReservationSpecification subnetId networkInterface
    secondaryNetworkInterface associatePublicIpAddress privateIp ipv6AddressCount ipv6Addresses enablePrimaryIpv6
    secondaryPrivateIps vpcSecurityGroupIds securityGroups sourceDestCheck rootBlockDevice ebsBlockDevice volumeTags
    iamInstanceProfile monitoring disableApiStop disableApiTermination instanceInitiatedShutdownBehavior metadataOptions
    maintenanceOptions creditSpecification privateDnsNameOptions ebsOptimized userData userDataBase64 launchTemplate
  : { ignoredIf: has raw.phase and not has raw.instanceId }
