kind: QueryLogConfig
about: Where the DNS queries of the VPCs that are associated with it are logged.
like: tagged
identity: { by: aws, at: Id, prefix: rqlc- }
this: { ResolverQueryLogConfigId: "{id}" }
create: { call: CreateResolverQueryLogConfig, id: "{reply.ResolverQueryLogConfig.Id}" }
read: { call: ListResolverQueryLogConfigs, match: Id, gone: null }
states: { at: Status, busy: CREATING, failed: FAILED, deleting: DELETING, unready: CREATING }
findByTag: { call: ListResolverQueryLogConfigs }
import: { at: "", except: { foreign: item.ShareStatus = SHARED_WITH_ME }, name: "{item.Id}" }
# The tags of what another account owns cannot be read.
tags: { read: { if: not raw.ShareStatus = SHARED_WITH_ME } }
delete: DeleteResolverQueryLogConfig
onDelete: noData
rights: [iam:CreateServiceLinkedRole@route53resolver.amazonaws.com, logs:CreateLogDelivery, logs:GetLogDelivery,
  logs:UpdateLogDelivery, logs:DeleteLogDelivery, logs:ListLogDeliveries, logs:DescribeLogGroups,
  logs:DescribeResourcePolicies]
immutable: [name, destinationArn]
