kind: ContributorInsights
about: Has CloudWatch report the busiest keys of a table or an index. The external name is
  name:TABLE/index:INDEX/ACCOUNT.
like: setting
is: [disposable]
identity: { derive: insights_id, parse: parse_insights_id }
this: { TableName: "{key.tableName}", IndexName: "{key.indexName?}" }
gone: ResourceNotFoundException
create: { call: UpdateContributorInsights, with: &enable { ContributorInsightsAction: ENABLE } }
read: { call: DescribeContributorInsights, list: null }
states: { at: ContributorInsightsStatus, busy: ENABLING, failed: FAILED, deleting: DISABLING, gone: DISABLED,
    reason: FailureException.ExceptionDescription }
import: { call: ListContributorInsights, add: list_insights }
delete: { call: UpdateContributorInsights, with: { ContributorInsightsAction: DISABLE } }
update: { UpdateContributorInsights: { with: *enable, fields: [mode] } }
rights: [iam:CreateServiceLinkedRole@contributorinsights.dynamodb.amazonaws.com]
key: [tableName, indexName]
notLateInit: [indexName]
enum: [mode]
unset: { clear: [indexName], aws: [mode] }
fields:
  indexName: { needed: false }
  mode: { member: ContributorInsightsMode, otherwise: ACCESSED_AND_THROTTLED_KEYS }
