kind: EIPAssociation
about: Gives an Elastic IP address to an instance or a network interface.
is: [disposable]
identity: { by: aws, prefix: eipassoc-, at: associationId }
create:
  call: AssociateAddress
  id: "{reply.associationId}"
  # AWS's default takes the address away from whoever has it.
  with: { AllowReassociation: false, AllocationId: "{want.allocationId|raw.named.0.allocationId}" }
  reads: { named: { call: DescribeAddresses, filter: public-ip, value: "{want.publicIp}", match: publicIp } }
beforeCreate:
  - { if: want.publicIp and not raw.named, refuse: "{want.publicIp} is no Elastic IP address of this account and region"
      }
read: { call: DescribeAddresses, filter: association-id }
findByKey:
  call: DescribeAddresses
  where: item.allocationId = {key.allocationId} and item.instanceId = {key.instanceId}
    or item.allocationId = {key.allocationId} and item.networkInterfaceId = {key.networkInterfaceId}
    or item.publicIp = {key.publicIp} and item.instanceId = {key.instanceId}
    or item.publicIp = {key.publicIp} and item.networkInterfaceId = {key.networkInterfaceId}
# An address on any other interface may be a NAT gateway's or a load balancer's.
import: { at: "", only: item.instanceId, name: "{item.associationId}" }
delete: { call: DisassociateAddress, with: { AssociationId: "{id}" }, gone: InvalidAssociationID.NotFound }
key: &sides [allocationId, publicIp, instanceId, networkInterfaceId]
needed: *sides
immutable: [*sides, privateIpAddress]
notLateInit: [*sides, privateIpAddress, allowReassociation]
volatile: [publicIp, networkInterfaceId, privateIpAddress]
oneOf: { address: [allocationId, publicIp], target: [instanceId, networkInterfaceId] }
unset: { aws: [*sides, privateIpAddress, allowReassociation] }
fields:
  allocationId: { parent: true }
  publicIp: { send: null }
  allowReassociation: { same: same_always, from: null }
