kind: DelegationSet
about: Four name servers that several zones can share.
like: referenced
identity: { by: aws, at: Id, accepts: zone_is_id, nameIn: bare_id }
this: { Id: "{id}" }
gone: NoSuchDelegationSet
create: { call: CreateReusableDelegationSet, id: "{reply.DelegationSet.Id}" }
read: GetReusableDelegationSet
findByKey: ListReusableDelegationSets
import: { call: ListReusableDelegationSets, add: list_zone }
delete: { call: DeleteReusableDelegationSet, idempotent: true }
onDelete: { destroys: "Its name servers are lost, and a new set has others" }
fields: { arn: { text: "arn:{partition}:route53:::delegationset/{id}" } }
