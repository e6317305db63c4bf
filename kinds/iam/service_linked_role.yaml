kind: ServiceLinkedRole
about: A role that one of AWS's services defines and uses. The external name is its ARN.
is: [grant, steadyId]
identity: { by: aws, at: Arn, serial: RoleId, pattern: "arn:[^:]+:iam::[0-9]+:role/aws-service-role/[^/]+/[^/]+",
    form: "{arnPrefix}:role/aws-service-role/{awsServiceName}/{name}" }
this: { RoleName: "{key.name}" }
gone: NoSuchEntity
create: { call: CreateServiceLinkedRole, id: "{reply.Role.Arn}", taken: InvalidInput }
read: { call: GetRole, match: Arn }
findByKey: { call: ListRoles, with: { PathPrefix: "/aws-service-role/{key.awsServiceName}/" }, pick: pick_linked_role }
import: { call: ListRoles, with: { PathPrefix: /aws-service-role/, MaxItems: 1000 }, at: Arn }
# The service is asked first, and refuses while it has resources that need the role.
delete: { call: DeleteServiceLinkedRole, keep: { operation: "{reply.DeletionTaskId?}" } }
onDelete: noData
operation: { call: GetServiceLinkedRoleDeletionStatus, with: { DeletionTaskId: "{progress.operation}" }, list: null,
    states: { at: Status, failed: FAILED, gone: SUCCEEDED, reason: Reason.Reason } }
tags: { put: TagRole, drop: UntagRole }
update: { UpdateRole: [description] }
rights: [iam:CreateServiceLinkedRole]
key: [awsServiceName, customSuffix, name]
immutable: [awsServiceName, customSuffix]
notLateInit: [customSuffix]
volatile: [customSuffix]
unset: { clear: [customSuffix, description] }
fields:
  awsServiceName: { text: "{key.awsServiceName}" }
  customSuffix: { from: RoleName, read: read_suffix }
  name: { from: RoleName }
  uniqueId: { from: RoleId }
