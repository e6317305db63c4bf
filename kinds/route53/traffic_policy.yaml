kind: TrafficPolicy
about: A tree of routing rules, from which instances make records. A delete removes all of its versions.
identity: { by: aws, at: Id, pattern: "[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}" }
this: { Id: "{id}" }
gone: NoSuchTrafficPolicy
create: { call: CreateTrafficPolicy, id: "{reply.TrafficPolicy.Id}", taken: TrafficPolicyAlreadyExists }
read: { call: GetTrafficPolicy, with: { Version: "{raw.LatestVersion}" }, after: { call: ListTrafficPolicies,
    match: Id } }
reads: { versions: { call: ListTrafficPolicyVersions, list: TrafficPolicies.TrafficPolicy, if: deleting } }
findByKey: { call: ListTrafficPolicies, match: Name, value: "{key.name}" }
import: ListTrafficPolicies
beforeDelete:
  - { each: raw.versions, if: "not item.Version = {raw.Version}", call: DeleteTrafficPolicy,
      with: { Version: "{item.Version}" }, gone: NoSuchTrafficPolicy, idempotent: true }
delete: { call: DeleteTrafficPolicy, with: { Version: "{raw.Version}" }, idempotent: true }
onDelete: { destroys: All its versions are deleted }
update: { UpdateTrafficPolicyComment: { with: { Version: "{raw.Version}" }, fields: [comment] } }
key: [name]
immutable: [name, document]
unset: { clear: [comment] }
fields:
  arn: { text: "arn:{partition}:route53:::trafficpolicy/{id}" }
  document: { format: check_document, normal: normal_json }
