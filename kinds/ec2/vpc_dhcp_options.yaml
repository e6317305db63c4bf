kind: VPCDHCPOptions
about: What DHCP tells the hosts of a VPC. Deleting it leaves the VPCs that use it with no options.
like: dhcp
create: { call: CreateDhcpOptions, id: "{reply.dhcpOptions.dhcpOptionsId}", shape: shape_dhcp_options }
reads: { vpcs: { call: DescribeVpcs, filter: dhcp-options-id, if: deleting } }
import: { add: list_own_dhcp_options }
beforeDelete:
  - { each: raw.vpcs.vpcId, call: AssociateDhcpOptions, with: { DhcpOptionsId: default, VpcId: "{item}" },
      gone: InvalidVpcID.NotFound }
delete: { call: DeleteDhcpOptions, with: { DhcpOptionsId: "{id}" },
    gone: [InvalidDhcpOptionID.NotFound, InvalidDhcpOptionsID.NotFound] }
onDelete: noData
tags: { type: dhcp-options }
fields:
  domainName domainNameServers ntpServers netbiosNameServers netbiosNodeType ipv6AddressPreferredLeaseTime:
    { immutable: true, unset: clear, send: null }
