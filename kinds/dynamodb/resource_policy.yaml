kind: ResourcePolicy
about: The access policy of a table or its stream, which replaces any that it has. The external name is the ARN.
like: policy
identity: { form: "{resourceArn}" }
this: { ResourceArn: "{key.resourceArn}", ConfirmRemoveSelfResourceAccess: "{want.confirmRemoveSelfResourceAccess?}" }
gone: &gone [PolicyNotFoundException, ResourceNotFoundException]
create: PutResourcePolicy
read: GetResourcePolicy
import: { under: Table, call: GetResourcePolicy, gone: *gone, at: Policy,
    with: { ResourceArn: &table "arn:{partition}:dynamodb:{region}:{account}:table/{id}" }, name: *table,
    misses: those of streams }
delete: DeleteResourcePolicy
update: { PutResourcePolicy: [policy] }
local: [confirmRemoveSelfResourceAccess]
fields:
  resourceArn: { text: "{key.resourceArn}" }
