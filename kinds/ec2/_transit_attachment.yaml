# What every sort of attachment is like. One that awaits acceptance is Ready, since only the other side can act.
like: transit
identity: { prefix: tgw-attach-, at: transitGatewayAttachmentId }
this: { TransitGatewayAttachmentId: "{id}" }
read: { filter: transit-gateway-attachment-id }
states: { busy: [initiating, initiatingRequest, pending, modifying, rollingBack],
    failed: [failing, failed, rejecting, rejected], gone: deleted, unready: [initiating, initiatingRequest, pending] }
beforeDelete:
  - { if: raw.state = rejected|failed, release: true }
  - { if: raw.state = pending|modifying, wait: true }
delete: { gone: InvalidTransitGatewayAttachmentID.NotFound }
tags: { type: transit-gateway-attachment }
fields: { arn: { text: "arn:{partition}:ec2:{region}:{account}:transit-gateway-attachment/{id}" } }
