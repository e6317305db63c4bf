kind: TrafficPolicyInstance
about: The records that a traffic policy makes under one name of a zone.
is: [disposable, coexists]
identity: { by: aws, at: Id, pattern: "[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}" }
this: { Id: "{id}" }
gone: NoSuchTrafficPolicyInstance
create: { call: CreateTrafficPolicyInstance, id: "{reply.TrafficPolicyInstance.Id}",
    taken: TrafficPolicyInstanceAlreadyExists }
read: GetTrafficPolicyInstance
import: ListTrafficPolicyInstances
states: { at: State, busy: [Creating, Updating], deleting: Deleting, failed: Failed, reason: Message }
# One name can have an instance for each type of record.
findByKey: { call: ListTrafficPolicyInstances, gone: NoSuchTrafficPolicyInstance, match: HostedZoneId,
    value: "{key.hostedZoneId}", where: "item.TrafficPolicyId = {key.trafficPolicyId}", pick: pick_namesake }
delete: { call: DeleteTrafficPolicyInstance, idempotent: true }
update: { UpdateTrafficPolicyInstance: { together: true, fields: [ttl, trafficPolicyId, trafficPolicyVersion] } }
key: [hostedZoneId, name, trafficPolicyId]
needed: [hostedZoneId, trafficPolicyId]
immutable: [hostedZoneId, name]
fields:
  arn: { text: "arn:{partition}:route53:::trafficpolicyinstance/{id}" }
  name: { read: read_name, normal: normal_name }
