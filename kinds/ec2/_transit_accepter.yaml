# The side of an attachment that was asked. Deleting it deletes the attachment, as upstream's does, so it takes up only
# an offer that is still open. A kind names the read of the offer.
findByTag: null
create:
  id: "{want.transitGatewayAttachmentId}"
  reads: { offer: { filter: transit-gateway-attachment-id, value: "{want.transitGatewayAttachmentId}" } }
beforeCreate:
  - { if: raw.offer.state = initiating*, wait: true }
  - if: raw.offer and not raw.offer.state = pendingAcceptance
    refuse: "{want.transitGatewayAttachmentId} is {raw.offer.0.state}, and does not await acceptance; to manage one
      that is accepted already, set the annotation crossplane.io/external-name to its id"
beforeDelete:
  - { if: raw.state = pendingAcceptance|rejected|failed, release: true }
  - { if: raw.state = pending|modifying, wait: true }
needed: [transitGatewayAttachmentId]
immutable: [transitGatewayAttachmentId]
anyRegion: [transitGatewayAttachmentId]
