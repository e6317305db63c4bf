kind: Rule
about: Says where queries for a domain go, in the VPCs that it is associated with.
like: tagged
identity: { by: aws, at: Id, pattern: "rslvr-(rr-[0-9a-z]{8,}|autodefined-rr-.+)" }
this: { ResolverRuleId: "{id}" }
create: { call: CreateResolverRule, id: "{reply.ResolverRule.Id}" }
read: { call: ListResolverRules, match: Id, gone: null }
states: { at: Status, busy: UPDATING, failed: FAILED, deleting: DELETING, reason: StatusMessage }
findByTag: { call: ListResolverRules }
import: { at: "", except: { aws: item.Id = *autodefined*, foreign: item.ShareStatus = SHARED_WITH_ME },
    name: "{item.Id}" }
# The tags of what another account owns cannot be read.
tags: { read: { if: not raw.ShareStatus = SHARED_WITH_ME and not raw.Id = *autodefined* } }
delete: DeleteResolverRule
onDelete: noData
update: { UpdateResolverRule: { together: true, fields: [name, resolverEndpointId, targetIp] } }
immutable: [domainName, ruleType]
notAdded: [resolverEndpointId]
unordered: [targetIp]
notLateInit: [resolverEndpointId, targetIp]
enum: [ruleType, targetIp.protocol]
unset: { clear: [resolverEndpointId, targetIp], aws: [name] }
fields:
  domainName: { read: read_domain, normal: normal_domain }
  name: { sendUpdate: Config.Name }
  resolverEndpointId: { sendUpdate: Config.ResolverEndpointId, omitZero: true }
  targetIp: { sendUpdate: Config.TargetIps }
  targetIp.ip: { omitZero: true }
  targetIp.ipv6: { omitZero: true, normal: normal_address }
  targetIp.port: { otherwise: 53 }
  targetIp.protocol: { otherwise: Do53 }
