kind: ZoneAssociation
about: Makes a private zone answer in a VPC, with the credentials of the VPC's account. The external name is ZONE:VPC.
like: [zone_vpc, change]
is: [part]
identity: { parse: parse_association_id }
create: AssociateVPCWithHostedZone
# The zone may be another account's, so the VPC is asked. For one that is gone, Route 53 only says AccessDenied.
read:
  call: ListHostedZonesByVPC
  with: { vpcid: "{key.vpcId}", vpcregion: &region "{key.vpcRegion|homeRegion}" }
  where: "item.HostedZoneId = {key.zoneId}"
  gone: null
  after: { call: ec2:DescribeVpcs, region: *region, filter: vpc-id, value: "{key.vpcId}", match: vpcId }
delete: { call: DisassociateVPCFromHostedZone, gone: [NoSuchHostedZone, VPCAssociationNotFound] }
fields:
  vpcRegion: { text: *region }
  owningAccount: { from: Owner.OwningAccount }
