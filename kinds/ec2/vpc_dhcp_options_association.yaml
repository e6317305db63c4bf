kind: VPCDHCPOptionsAssociation
about: Makes a VPC use a set of DHCP options. Deleting the object leaves the VPC with none, not with the region's default.
like: setting
is: [disposable]
identity: { form: "{dhcpOptionsId}-{vpcId}", parse: parse_dhcp_association, canonical: canonical_dhcp_association }
this: { VpcId: "{key.vpcId}" }
create: AssociateDhcpOptions
# "default" stands for no options at all.
read: { call: DescribeVpcs, filter: vpc-id, value: "{key.vpcId}", match: vpcId,
    where: not item.dhcpOptionsId = default or key.dhcpOptionsId|want.dhcpOptionsId = default }
import: { at: "", only: not item.dhcpOptionsId = default, name: "{item.dhcpOptionsId}-{item.vpcId}" }
update: { AssociateDhcpOptions: [dhcpOptionsId] }
# Options that somebody else has given the VPC since stay.
beforeDelete:
  if: raw.dhcpOptionsId = default
    or not raw.dhcpOptionsId = {key.dhcpOptionsId} and not raw.dhcpOptionsId = {want.dhcpOptionsId}
  release: true
delete: { call: AssociateDhcpOptions, with: { DhcpOptionsId: default }, gone: InvalidVpcID.NotFound, idempotent: true }
fields:
  vpcId: { parent: true }
  dhcpOptionsId: { immutable: false }
