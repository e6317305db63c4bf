kind: ResourceShareAccepter
about: Accepts another account's invitation to a share, and leaves the share when deleted. The external name is the
  share's ARN.
like: association
is: [checkFirst]
identity: { form: "{shareArn}" }
gone: UnknownResourceException
create:
  call: AcceptResourceShareInvitation
  with: { resourceShareInvitationArn: "{raw.pending.0.resourceShareInvitationArn}" }
  reads:
    pending: { call: GetResourceShareInvitations, list: resourceShareInvitations,
        where: "item.resourceShareArn = {want.shareArn} and item.status = PENDING" }
read: { call: GetResourceShares, with: { resourceOwner: OTHER-ACCOUNTS },
    where: "item.resourceShareArn = {id} and not item.status = PENDING" }
reads:
  accepted: { call: GetResourceShareInvitations, list: resourceShareInvitations, dispensable: true,
      where: "item.resourceShareArn = {id} and item.status = ACCEPTED" }
  resources: { call: ListResources, with: { resourceOwner: OTHER-ACCOUNTS, resourceShareArns.0: "{id}" },
      list: resources,
      dispensable: true }
states: { at: status, failed: FAILED, deleting: DELETING, gone: DELETED, reason: statusMessage }
# A share from within the organization comes with no invitation, and cannot be left.
import: { call: GetResourceShareInvitations, at: "", except: { ended: not item.status = ACCEPTED },
    name: "{item.resourceShareArn}" }
delete: { call: DisassociateResourceShare, with: { resourceShareArn: "{id}", principals.0: "{account}" } }
beforeCreate:
  - if: not raw.pending
    refuse: "the account {account} has no pending invitation to {want.shareArn}; a share within an organization needs
      none"
fields:
  shareArn: { from: resourceShareArn, send: null }
  shareId: { from: resourceShareArn, read: read_share_id }
  shareName: { from: name }
  senderAccountId: { from: owningAccountId }
  receiverAccountId: { text: "{account}" }
  invitationArn: { from: accepted.resourceShareInvitationArn }
  resources: { from: resources.arn }
