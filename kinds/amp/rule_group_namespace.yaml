kind: RuleGroupNamespace
about: A file of recording and alerting rules in a workspace. The external name is its name.
like: in_workspace
identity: { by: name, at: name, within: workspaceId, pattern: "[0-9A-Za-z][-.0-9A-Z_a-z]*", nameIn: name_in }
this: { name: "{id}", resourceArn: "{raw.arn}" }
create: CreateRuleGroupsNamespace
read: DescribeRuleGroupsNamespace
import: ListRuleGroupsNamespaces
delete: DeleteRuleGroupsNamespace
onDelete: noData
tags: { put: TagResource, drop: UntagResource }
update: { PutRuleGroupsNamespace: [data] }
fields: { id: { text: null, from: arn } }
