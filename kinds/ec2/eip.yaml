kind: EIP
about: A public IPv4 address that stays yours until it is deleted.
like: tagged
identity: { by: aws, prefix: eipalloc-, at: allocationId }
this: { AllocationId: "{id}" }
namedBy: "{have.associationId} {have.publicIp}"
create: { call: AllocateAddress, id: "{reply.allocationId}" }
read: { call: DescribeAddresses, filter: allocation-id }
reads:
  # Some partitions lack this call.
  names: { call: DescribeAddressesAttribute, with: { Attribute: domain-name }, batch: AllocationId,
      gone: [InvalidAllocationID.NotFound, InvalidAction], dispensable: true }
  holder: { call: DescribeNetworkInterfaces, filter: network-interface-id, value: "{raw.networkInterfaceId}",
      match: networkInterfaceId, if: deleting and raw.networkInterfaceId, dispensable: true }
beforeDelete:
  - { if: not raw.associationId, stop: true }
  - if: raw.holder.requesterManaged
    refuse: an AWS service uses the address ({raw.holder.0.description|raw.networkInterfaceId}), and must let go of it
      first
  - &disassociate { call: DisassociateAddress, with: { AssociationId: "{raw.associationId}" },
      gone: InvalidAssociationID.NotFound }
delete: { call: ReleaseAddress, with: { NetworkBorderGroup: "{raw.networkBorderGroup?}" },
    gone: InvalidAllocationID.NotFound }
onDelete: { destroys: "The public address is released, and another account may get it" }
tags: { type: elastic-ip }
update:
  association:
    fields: [instance, networkInterface, associateWithPrivateIp]
    rules:
      - { if: want.instance or want.networkInterface, call: AssociateAddress, idempotent: true,
          with: { AllowReassociation: "true", InstanceId: "{want.instance?}",
            NetworkInterfaceId: "{want.networkInterface?}", PrivateIpAddress: "{want.associateWithPrivateIp?}" } }
      # With no target in the spec, the address moves within the interface that has it.
      - { if: new and have.networkInterface, call: AssociateAddress, idempotent: true,
          with: { AllowReassociation: "true", NetworkInterfaceId: "{have.networkInterface}",
            PrivateIpAddress: "{new}" } }
      - { if: new, refuse: associateWithPrivateIp needs an instance or a networkInterface }
      - *disassociate
# An empty or removed target asks for no association, unless the other target is set.
checks:
  - { if: want.instance, drop: networkInterface }
  - { if: want.networkInterface, drop: instance }
  - { if: want.instance or want.networkInterface, stop: true }
  - { if: has want.instance or has want.networkInterface, drop: associateWithPrivateIp }
immutable: [address, domain, networkBorderGroup, customerOwnedIpv4Pool, ipamPoolId, publicIpv4Pool]
notLateInit: [address, instance, networkInterface, associateWithPrivateIp]
volatile: [instance, networkInterface, associateWithPrivateIp]
oneOf: { pool: [customerOwnedIpv4Pool, ipamPoolId, publicIpv4Pool], holder: [instance, networkInterface] }
unset:
  clear: [customerOwnedIpv4Pool, instance, networkInterface]
  aws: [address, domain, networkBorderGroup, ipamPoolId, publicIpv4Pool, associateWithPrivateIp]
fields:
  arn: { text: "arn:{partition}:ec2:{region}:{account}:elastic-ip/{id}" }
  address: { from: publicIp, where: want.address }
  domain: { initial: vpc }
  ipamPoolId: { from: publicIpv4Pool, where: item = ipam-pool-* }
  instance: { from: instanceId }
  networkInterface: { from: networkInterfaceId }
  associateWithPrivateIp: { from: privateIpAddress, where: has want.associateWithPrivateIp }
  publicDns: { read: read_public_dns, from: publicIp }
  privateIp: { from: privateIpAddress }
  privateDns: { read: read_private_dns, from: privateIpAddress }
  ptrRecord: { read: read_ptr }
