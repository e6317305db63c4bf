kind: SubscriptionFilter
about: Sends a log group's events on to a stream or a function. An import takes GROUP|NAME as the external name.
like: [member, in_group]
identity: { by: key, derive: subscription_id, parse: parse_subscription_id, canonical: canonical_in_group }
this: { filterName: "{key.name}", filterPattern: "" }
create: PutSubscriptionFilter
read: { call: DescribeSubscriptionFilters, where: "item.filterName = {key.name}" }
import: { under: Group, call: DescribeSubscriptionFilters, with: { logGroupName: "{id}" },
    gone: ResourceNotFoundException, at: filterName, name: "{id}|{item}" }
delete: DeleteSubscriptionFilter
# What a call leaves out is lost, so what the spec has no field for is sent back.
update:
  PutSubscriptionFilter: { with: { fieldSelectionCriteria: "{raw.fieldSelectionCriteria?}" }, together: true,
      fields: [filterPattern, destinationArn, roleArn, distribution, emitSystemFields, applyOnTransformedLogs] }
rights: [iam:PassRole@logs.amazonaws.com]
key: [name]
needed: [destinationArn]
mayBeEmpty: [filterPattern]
omitZero: [emitSystemFields]
enum: [distribution]
unset:
  clear: [distribution, emitSystemFields]
  aws: [roleArn, applyOnTransformedLogs]
fields:
  name: { member: filterName }
  filterPattern: { otherwise: "", normal: normal_pattern }
  distribution: { otherwise: ByLogStream }
  emitSystemFields: { unordered: true }
  # AWS refuses a role for a function, so that of an earlier destination stays behind.
  roleArn: { leftoverIf: "want.destinationArn = arn:*:lambda:*",
      ignoredIf: "not want.roleArn and want.destinationArn = arn:*:lambda:*" }
