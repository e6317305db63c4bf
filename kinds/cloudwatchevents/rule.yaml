kind: Rule
about: Picks events from a bus, or makes them on a schedule. Its name in AWS is the external name.
like: on_bus
is: [checkFirst]
identity: { by: name, at: Name, within: eventBusName, pattern: "[A-Za-z0-9_.-]{1,64}", nameIn: name_in,
    canonical: canonical_rule }
this: { Name: "{id}", ResourceARN: "{raw.Arn}" }
create: PutRule
# A bus's policy can let another account describe a rule, but not list them.
read:
  call: ListRules
  with: { EventBusName: "{key.eventBusName?}" }
  where: "item.Name = {id}"
  if: not key.eventBusName = arn:*
  instead: { call: DescribeRule, with: { Name: "{id}", EventBusName: "{key.eventBusName?}" }, list: null,
      gone: ResourceNotFoundException }
import: { under: { call: ListEventBuses, at: Name }, call: ListRules, with: { EventBusName: "{id}" },
    gone: ResourceNotFoundException, at: "", except: { service: item.ManagedBy }, name: "{item.Name}" }
delete: { call: DeleteRule, with: { Force: "{want.forceDestroy?}" } }
onDelete: noData
tags: { read: ListTagsForResource, put: TagResource, drop: UntagResource }
update: { PutRule: { together: true, fields: [description, eventPattern, scheduleExpression, roleArn, state,
    isEnabled] } }
checks: [{ if: want.state and has want.isEnabled, refuse: "state and isEnabled exclude each other: keep only state" }]
beforeCreate:
  - { if: not want.eventPattern and not want.scheduleExpression, refuse: a rule needs an eventPattern or a
      scheduleExpression }
rights: [iam:PassRole@events.amazonaws.com]
local: [forceDestroy]
notLateInit: [isEnabled]
omitZero: [scheduleExpression, roleArn]
enum: [state]
unset:
  clear: [description, eventPattern, scheduleExpression, roleArn]
  aws: [state, isEnabled]
fields:
  id: { from: Name, read: read_rule_id, text: null }
  eventPattern: { format: check_removable_document, normal: normal_pattern, write: write_pattern }
  state: { ignoredIf: has want.isEnabled, leftoverIf: has want.isEnabled }
  isEnabled: { member: State, read: read_rule_enabled, write: write_rule_enabled, ignoredIf: not has want.isEnabled,
      leftoverIf: want.state }
