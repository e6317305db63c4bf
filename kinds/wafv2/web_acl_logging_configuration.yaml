kind: WebACLLoggingConfiguration
about: Where a web ACL logs requests, and which. The external name is the web ACL's ARN.
like: setting
is: [disposable]
identity: { form: "{resourceArn}" }
this: { ResourceArn: "{key.resourceArn}" }
gone: WAFNonexistentItemException
create: PutLoggingConfiguration
read: { call: ListLoggingConfigurations, with: { Scope: REGIONAL, Limit: 100 }, value: "{key.resourceArn}",
    match: ResourceArn, if: "key.resourceArn = *:regional/*", instead: GetLoggingConfiguration }
import: { call: ListLoggingConfigurations, with: { Scope: "{id}", Limit: 100 }, at: ResourceArn,
    under: { call: ListLoggingConfigurations, with: { Scope: REGIONAL, Limit: 1 }, list: null, paged: false,
    add: add_scopes } }
delete: DeleteLoggingConfiguration
update:
  PutLoggingConfiguration:
    together: true
    with: { LoggingConfiguration.ResourceArn: "{key.resourceArn}" }
    fields: [logDestinationConfigs, redactedFields, loggingFilter]
rights: [iam:CreateServiceLinkedRole@wafv2.amazonaws.com, logs:CreateLogDelivery, logs:DeleteLogDelivery,
  logs:DescribeLogGroups, logs:DescribeResourcePolicies]
needed: [logDestinationConfigs, &parts [redactedFields.method, redactedFields.queryString, redactedFields.uriPath],
  redactedFields.singleHeader, redactedFields.singleHeader.name, loggingFilter.filter, loggingFilter.filter.condition,
  &tests [loggingFilter.filter.condition.actionCondition, loggingFilter.filter.condition.labelNameCondition],
  loggingFilter.filter.condition.labelNameCondition.labelName,
  &choices [loggingFilter.defaultBehavior, loggingFilter.filter.behavior, loggingFilter.filter.requirement,
    loggingFilter.filter.condition.actionCondition.action]]
oneOf: { part: [*parts, redactedFields.singleHeader], test: *tests }
enum: *choices
mayBeEmpty: *parts
whole: [loggingFilter]
unordered: [redactedFields, loggingFilter.filter, loggingFilter.filter.condition]
notLateInit: [redactedFields, loggingFilter]
unset: { clear: [redactedFields, loggingFilter] }
fields:
  resourceArn: { send: LoggingConfiguration.ResourceArn }
  logDestinationConfigs: { send: LoggingConfiguration.LogDestinationConfigs }
  redactedFields: { send: LoggingConfiguration.RedactedFields }
  loggingFilter: { send: LoggingConfiguration.LoggingFilter }
  redactedFields.singleHeader.name: { normal: normal_lower }
