kind: AlertManagerDefinition
about: How a workspace routes its alerts. The external name is the workspace's id.
like: in_workspace
is: [disposable, coexists]
identity: { by: key, form: "{workspaceId}" }
create: CreateAlertManagerDefinition
read: DescribeAlertManagerDefinition
import: { call: DescribeAlertManagerDefinition, at: "", name: "{id}" }
delete: DeleteAlertManagerDefinition
update: { PutAlertManagerDefinition: [definition] }
fields: { definition: { member: data } }
