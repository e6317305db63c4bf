# A principal or a resource in a share. RAM goes on listing one that has left, perhaps beside its successor.
like: association
is: [checkFirst]
this: { resourceShareArn: "{key.resourceShareArn}" }
gone: UnknownResourceException
create: AssociateResourceShare
read: { call: GetResourceShareAssociations, with: { resourceShareArns.0: "{key.resourceShareArn}" } }
states: { at: status, failed: [FAILED, SUSPENDED], deleting: DISASSOCIATING, reason: statusMessage }
import: { call: GetResourceShareAssociations, at: "", only: item.status = ASSOCIAT*,
    name: "{item.resourceShareArn},{item.associatedEntity}" }
delete: DisassociateResourceShare
beforeDelete: [{ if: raw.status = FAILED, release: true }]
