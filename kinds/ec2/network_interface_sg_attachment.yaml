kind: NetworkInterfaceSgAttachment
about: One security group of a network interface. The external name is GROUP_INTERFACE.
like: association
identity: { form: "{securityGroupId}_{networkInterfaceId}" }
this: { NetworkInterfaceId: "{key.networkInterfaceId}" }
create:
  call: ModifyNetworkInterfaceAttribute
  shape: shape_group_added
  reads:
    interface: &interface { call: DescribeNetworkInterfaces, filter: network-interface-id,
        value: "{key.networkInterfaceId}", match: networkInterfaceId }
beforeCreate:
  - { if: not raw.interface, refuse: "AWS shows no network interface {key.networkInterfaceId}: check it and the region"
      }
read: { call: DescribeNetworkInterfaces, filter: network-interface-id, value: "{key.networkInterfaceId}",
    match: networkInterfaceId, where: "item.groupSet.groupId = {key.securityGroupId}" }
import: { under: NetworkInterface, call: DescribeNetworkInterfaces, filter: network-interface-id,
    match: networkInterfaceId, at: groupSet.groupId, name: "{item}_{id}" }
beforeDelete:
  - if: "#raw.groupSet < 2"
    refuse: "{key.securityGroupId} is the last security group of {key.networkInterfaceId}, which cannot be without one:
      give it another, or delete it"
delete: { call: ModifyNetworkInterfaceAttribute, shape: shape_group_removed, gone: InvalidNetworkInterfaceID.NotFound }
fields: { securityGroupId: { text: "{key.securityGroupId}", send: null } }
