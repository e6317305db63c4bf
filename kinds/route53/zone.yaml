kind: Zone
about: A public or private hosted zone.
identity: { by: aws, at: Id, accepts: zone_is_id, nameIn: bare_id }
this: { Id: "{id}", HostedZoneId: "{id}" }
gone: NoSuchHostedZone
create: { call: CreateHostedZone, id: "{reply.HostedZone.Id}", shape: zone_shape_create, token: CallerReference }
read: GetHostedZone
reads:
  servers: { call: ListResourceRecordSets, with: { name: "{raw.HostedZone.Name}", type: NS, maxitems: 1 },
      paged: false, when: is_private }
  page: { call: ListResourceRecordSets, with: { maxitems: 100 }, paged: false, if: deleting }
  dnssec: { call: GetDNSSEC, when: may_lose_dnssec }
findByKey: { call: ListHostedZones, pick: pick_namesake }
import: { call: ListHostedZones, add: list_zone }
delete: { call: DeleteHostedZone, idempotent: true }
tags:
  read: { call: ListTagsForResources, with: { ResourceType: hostedzone }, list: ResourceTagSets.ResourceTagSet,
      batch: ResourceIds.ResourceId, most: 10, match: ResourceId }
  create: mark_reference
  change: change_tags
update:
  UpdateHostedZoneComment: [comment]
  AssociateVPCWithHostedZone: { idempotent: false, plan: plan_vpcs, fields: [vpc] }
  UpdateHostedZoneFeatures: [enableAcceleratedRecovery]
calls:
  ChangeTagsForResource: { with: { ResourceType: hostedzone, ResourceId: "{id}" }, idempotent: true }
  DisassociateVPCFromHostedZone: {}
  ChangeResourceRecordSets: {}
  DisableHostedZoneDNSSEC: { gone: DNSSECNotFound }
  DeleteKeySigningKey: { with: { Name: "{raw.dnssec.KeySigningKeys.0.Name}" }, gone: NoSuchKeySigningKey }
  DeactivateKeySigningKey: { with: { Name: "{raw.dnssec.KeySigningKeys.0.Name}" }, gone: NoSuchKeySigningKey }
beforeDelete: clear_zone
onDelete:
  - { if: have.forceDestroy, destroys: "With forceDestroy, all its records are deleted, whoever made them" }
  - { if: not have.vpc and not have.delegationSetId,
      destroys: "A public zone's name servers are lost, unless they are a delegation set's" }
rights: [ec2:DescribeVpcs]
key: [name]
needed: [vpc.vpcId]
itemKey: [vpc.vpcId]
immutable: [name, delegationSetId]
notAdded: [vpc]
notLateInit: [vpc, delegationSetId, enableAcceleratedRecovery]
local: [forceDestroy]
unordered: [vpc]
oneOf: { reach: [delegationSetId, vpc] }
unset:
  clear: [comment, delegationSetId, vpc]
  aws: [vpc.vpcRegion, enableAcceleratedRecovery]
fields:
  name: { read: read_name, normal: normal_name, from: HostedZone.Name }
  comment: { send: HostedZoneConfig.Comment, from: HostedZone.Config.Comment }
  delegationSetId: { read: read_bare_id, normal: normal_id, from: DelegationSet.Id }
  vpc: { write: write_first_vpc }
  vpc.vpcId: { send: VpcId }
  vpc.vpcRegion: { send: VpcRegion }
  enableAcceleratedRecovery: { read: read_recovery, from: HostedZone.Features.AcceleratedRecoveryStatus }
  tags: { read: read_marked_tags }
  arn: { text: "arn:{partition}:route53:::hostedzone/{id}" }
  zoneId: { text: "{id}" }
  nameServers: { read: read_servers, from: DelegationSet.NameServers.NameServer }
  primaryNameServer: { read: read_first_server }
