kind: NetworkInterface
about: A network card in a subnet. A delete first detaches it from its instance.
like: tagged
identity: { by: aws, prefix: eni-, at: networkInterfaceId }
this: { NetworkInterfaceId: "{id}" }
create: { call: CreateNetworkInterface, id: "{reply.networkInterface.networkInterfaceId}", shape: shape_new_interface }
read: { call: DescribeNetworkInterfaces, filter: network-interface-id }
states: { at: status, busy: pending }
# Those that a service or an instance made come and go with it.
import: { at: "", except: { service: item.requesterManaged, inline: item.attachment.deleteOnTermination },
    name: "{item.networkInterfaceId}" }
delete: { call: DeleteNetworkInterface, gone: InvalidNetworkInterfaceID.NotFound }
tags: { type: network-interface }
update:
  ModifyNetworkInterfaceAttribute: [description, securityGroups, sourceDestCheck]
  named: { plan: plan_named,
      fields: [privateIps, privateIpList, ipv4Prefixes, ipv6Addresses, ipv6AddressList, ipv6Prefixes] }
  counted: { plan: plan_counted, fields: [privateIpsCount, ipv4PrefixCount, ipv6AddressCount, ipv6PrefixCount] }
  # It needs an IPv6 address, and so comes after those.
  primaryIpv6: { call: ModifyNetworkInterfaceAttribute, fields: [enablePrimaryIpv6] }
  express:
    together: true
    fields: [enaSrdSpecification]
    rules:
      - { if: not raw.attachment.instanceId, refuse: "enaSrdSpecification is set once the interface is attached to an
          instance" }
      - { send: true, call: ModifyNetworkInterfaceAttribute }
calls:
  AssignPrivateIpAddresses: {}
  UnassignPrivateIpAddresses: {}
  AssignIpv6Addresses: {}
  UnassignIpv6Addresses: {}
prepare: prepare_addresses
beforeDelete:
  - { if: raw.attachment.status = attaching|detaching, wait: true }
  # An instance's first interface cannot be detached, and AWS's refusal of the delete says so.
  - { if: raw.attachment.deviceIndex = 0 and not raw.attachment.networkCardIndex > 0, stop: true }
  - { if: raw.attachment.status = attached, call: DetachNetworkInterface,
      with: { AttachmentId: "{raw.attachment.attachmentId}" }, gone: InvalidAttachmentID.NotFound }
onDelete: noData
needed: [subnetId]
immutable: [subnetId, interfaceType, privateIp]
afterCreate: [ipv4PrefixCount, ipv6PrefixCount, enablePrimaryIpv6]
lateInit: [subnetId]
notLateInit: [interfaceType, privateIps, privateIpList, privateIpsCount, ipv4Prefixes, ipv4PrefixCount, ipv6Addresses,
  ipv6AddressList, ipv6AddressCount, ipv6Prefixes, ipv6PrefixCount, enablePrimaryIpv6, enaSrdSpecification]
volatile: [securityGroups, privateIp, privateIps, privateIpList, privateIpsCount, ipv4Prefixes, ipv4PrefixCount,
  ipv6Addresses, ipv6AddressList, ipv6AddressCount, ipv6Prefixes, ipv6PrefixCount]
local: [privateIpListEnabled, ipv6AddressListEnabled]
oneOf: { ipv4: [privateIps, privateIpList], ipv6: [ipv6Addresses, ipv6AddressList] }
unset:
  clear: [description, sourceDestCheck, enaSrdSpecification]
  aws: [interfaceType, securityGroups, privateIp, privateIps, privateIpList, privateIpsCount, ipv4Prefixes,
    ipv4PrefixCount, ipv6Addresses, ipv6AddressList, ipv6AddressCount, ipv6Prefixes, ipv6PrefixCount, enablePrimaryIpv6]
fields:
  arn: { text: "arn:{partition}:ec2:{region}:{raw.ownerId}:network-interface/{id}" }
  securityGroups: { send: SecurityGroupId, from: groupSet.groupId }
  sourceDestCheck: { cleared: true }
  privateIp: { member: privateIpAddress }
  privateIps privateIpList: { read: read_private_ips, from: privateIpAddressesSet }
  privateIpsCount: { read: read_secondary_count, from: privateIpAddressesSet }
  ipv4Prefixes: { normal: normal_cidr, from: ipv4PrefixSet.ipv4Prefix }
  ipv4PrefixCount: { read: read_count, from: ipv4PrefixSet }
  ipv6Addresses ipv6AddressList: { send: Ipv6Addresses, wrap: Ipv6Address, normal: normal_ipv6_host,
      from: ipv6AddressesSet.ipv6Address }
  ipv6AddressCount: { read: read_count, from: ipv6AddressesSet }
  ipv6Prefixes: { normal: normal_cidr, from: ipv6PrefixSet.ipv6Prefix }
  ipv6PrefixCount: { read: read_count, from: ipv6PrefixSet }
  enablePrimaryIpv6: { where: item.isPrimaryIpv6, read: read_present, from: ipv6AddressesSet }
  enaSrdSpecification: { from: attachment.enaSrdSpecification }
  attachment.instance: { from: instanceId }
