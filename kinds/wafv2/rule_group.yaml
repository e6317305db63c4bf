kind: RuleGroup
about: Rules that several web ACLs can use. The external name is its id.
like: [scoped, rules]
this: { ResourceARN: "{raw.RuleGroup.ARN}" }
configuration: RuleGroup
create: CreateRuleGroup
read: { call: GetRuleGroup, after: ListRuleGroups }
findByKey: ListRuleGroups
import: { call: ListRuleGroups, under: ListRuleGroups }
delete: DeleteRuleGroup
onDelete: noData
update:
  UpdateRuleGroup:
    { configuration: true, shape: drop_empty, fields: [description, ruleJson, visibilityConfig, customResponseBody] }
immutable: [capacity]
