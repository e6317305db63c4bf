kind: Workspace
about: A store of Prometheus metrics. Deleting it deletes them. The external name is its id.
identity: { by: aws, at: workspaceId, pattern: "ws-[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}" }
this: { workspaceId: "{id}", resourceArn: "{raw.arn}" }
gone: ResourceNotFoundException
create: { call: CreateWorkspace, id: "{reply.workspaceId}" }
read: DescribeWorkspace
reads: { logging: { call: DescribeLoggingConfiguration, dispensable: true } }
states: { at: status.statusCode, busy: [CREATING, UPDATING], failed: CREATION_FAILED, deleting: DELETING }
lastUpdate: { at: logging.loggingConfiguration.status.statusCode, busy: [CREATING, UPDATING, DELETING],
    failed: [CREATION_FAILED, UPDATE_FAILED], reason: logging.loggingConfiguration.status.statusReason }
findByTag: { call: ListWorkspaces, tags: tags }
import: ListWorkspaces
delete: DeleteWorkspace
onDelete: { destroys: "All the metrics that it has stored are deleted, with its rules" }
tags: { put: TagResource, drop: UntagResource }
update:
  alias:
    fields: [alias]
    rules:
      - { if: not new, refuse: "AWS cannot remove a workspace's alias: restore it, or put it in initProvider" }
      - { call: UpdateWorkspaceAlias, with: { alias: "{new}" }, idempotent: true }
  logging:
    fields: [loggingConfiguration]
    rules:
      - { if: not new.logGroupArn, call: DeleteLoggingConfiguration, gone: ResourceNotFoundException }
      - { if: old.logGroupArn, call: UpdateLoggingConfiguration, with: &group { logGroupArn: "{new.logGroupArn}" }, idempotent: true }
      - { call: CreateLoggingConfiguration, with: *group }
rights: [kms:DescribeKey, logs:CreateLogDelivery, logs:GetLogDelivery, logs:UpdateLogDelivery, logs:DeleteLogDelivery,
  logs:ListLogDeliveries, logs:DescribeLogGroups, logs:DescribeResourcePolicies]
immutable: [kmsKeyArn]
needed: [loggingConfiguration.logGroupArn]
notLateInit: [loggingConfiguration]
unset: { clear: [alias, kmsKeyArn, loggingConfiguration] }
fields:
  kmsKeyArn: { same: same_kms_key }
  loggingConfiguration: { whole: true, from: logging.loggingConfiguration }
