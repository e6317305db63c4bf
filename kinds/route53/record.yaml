kind: Record
about: A DNS record set. It is Ready once all of Route 53's servers have it.
is: [disposable, coexists]
identity: { by: key, at: Id, derive: record_derive_id, parse: record_parse_id, canonical: record_canonical,
    adoptable: record_adoptable }
this: { Id: "{key.zoneId}" }
gone: NoSuchHostedZone
namedBy: "{key.zoneId}{have.fqdn}"
create: { call: ChangeResourceRecordSets, keep: { operation: "{reply.ChangeInfo.Id}" }, shape: record_shape_create,
    reads: { place: { call: GetHostedZone, pick: record_pick_place } } }
read: { call: ListResourceRecordSets, with: { name: "{raw.Start}", type: "{key.type}", maxitems: "{raw.Count}" },
    paged: false, pick: pick_record, after: { call: GetHostedZone, pick: record_pick_place } }
findByKey: { call: ListResourceRecordSets,
    with: { Id: "{key.zoneId}", name: "{raw.Start}", type: "{key.type}", maxitems: "{raw.Count}" },
    gone: NoSuchHostedZone, paged: false, pick: pick_moved, after: { call: GetHostedZone, pick: record_pick_place } }
import: { call: ListResourceRecordSets, with: { Id: "{id}" }, gone: NoSuchHostedZone, under: Zone, add: list_record }
operation: { call: GetChange, path: "/2013-04-01{progress.operation+}", gone: NoSuchChange, list: null,
    states: { at: ChangeInfo.Status, gone: INSYNC } }
delete: { call: ChangeResourceRecordSets, shape: record_add_deletion }
update:
  ChangeResourceRecordSets:
    idempotent: false
    together: true
    plan: plan_rewrite
    fields: [name, type, setIdentifier, records, ttl, alias, healthCheckId, cidrRoutingPolicy, failoverRoutingPolicy,
      geolocationRoutingPolicy, geoproximityRoutingPolicy, latencyRoutingPolicy, weightedRoutingPolicy,
      multivalueAnswerRoutingPolicy]
prepare: record_prepare
beforeDelete: keep_apex
key: [zoneId, name, type, setIdentifier]
needed: [zoneId, records, alias, alias.name, alias.zoneId, cidrRoutingPolicy.collectionId,
  cidrRoutingPolicy.locationName, failoverRoutingPolicy.type, geoproximityRoutingPolicy.coordinates.latitude,
  geoproximityRoutingPolicy.coordinates.longitude, latencyRoutingPolicy.region, weightedRoutingPolicy.weight]
immutable: [zoneId]
notLateInit: [setIdentifier, healthCheckId, ttl, cidrRoutingPolicy, failoverRoutingPolicy, geolocationRoutingPolicy,
  geoproximityRoutingPolicy, latencyRoutingPolicy, weightedRoutingPolicy, multivalueAnswerRoutingPolicy]
local: [allowOverwrite]
enum: [type]
oneOf:
  answer: [records, alias]
  routing: [cidrRoutingPolicy, failoverRoutingPolicy, geolocationRoutingPolicy, geoproximityRoutingPolicy,
    latencyRoutingPolicy, weightedRoutingPolicy, multivalueAnswerRoutingPolicy]
unset:
  clear: [setIdentifier, alias.evaluateTargetHealth, healthCheckId, cidrRoutingPolicy, failoverRoutingPolicy,
    geolocationRoutingPolicy, geoproximityRoutingPolicy, latencyRoutingPolicy, weightedRoutingPolicy,
    multivalueAnswerRoutingPolicy]
  aws: [ttl]
fields:
  zoneId: { text: "{key.zoneId}" }
  name: { text: "{key.name}", same: same_name, afterCreate: false }
  type: { afterCreate: false }
  setIdentifier healthCheckId: { write: write_unless_zero, afterCreate: false }
  records: { read: read_values, write: write_values, member: ResourceRecords, send: ResourceRecords.ResourceRecord,
      afterCreate: false }
  ttl: { send: TTL, afterCreate: false }
  alias: { member: AliasTarget, afterCreate: false }
  alias.name: { read: read_name, normal: normal_name, member: DNSName }
  alias.zoneId: { member: HostedZoneId }
  cidrRoutingPolicy: { same: same_policy, member: CidrRoutingConfig, afterCreate: false }
  failoverRoutingPolicy: { read: read_failover, same: same_policy, send: "", from: Failover }
  failoverRoutingPolicy.type: { member: Failover, choices: [PRIMARY, SECONDARY] }
  geolocationRoutingPolicy: { same: same_policy, member: GeoLocation, afterCreate: false }
  geolocationRoutingPolicy.continent: { member: ContinentCode }
  geolocationRoutingPolicy.country: { member: CountryCode }
  geolocationRoutingPolicy.subdivision: { member: SubdivisionCode }
  geoproximityRoutingPolicy: { same: same_policy, member: GeoProximityLocation, afterCreate: false }
  geoproximityRoutingPolicy.awsRegion: { send: AWSRegion }
  latencyRoutingPolicy: { read: read_latency, same: same_policy, send: "", from: Region }
  weightedRoutingPolicy: { read: read_weight, same: same_policy, send: "", from: Weight }
  multivalueAnswerRoutingPolicy: { member: MultiValueAnswer, afterCreate: false }
  fqdn: { read: read_name, from: Name }
