# A principal or a resource in a share. RAM goes on listing one that has left, perhaps beside its successor.
like: association
is: [checkFirst]
this: { resourceShareArn: "{key.resourceShareArn}" }
gone: UnknownResourceException
create: AssociateResourceShare
read: { call: GetResourceShareAssociations, batch: resourceShareArns, most: 20, value: "{key.resourceShareArn}",
    match: resourceShareArn }
# One that has failed stays so, and shares nothing.
states: { at: status, gone: FAILED, failed: SUSPENDED, deleting: DISASSOCIATING, reason: statusMessage }
import: { call: GetResourceShareAssociations, at: "", except: { ended: not item.status = ASSOCIAT* },
    name: "{item.resourceShareArn},{item.associatedEntity}" }
delete: DisassociateResourceShare
