kind: VPCPeeringConnectionAccepter
about: The side of a peering connection that was asked. Deleting the object leaves the connection as it is.
like: [accepter, peering, peering_options]
identity: { family: pcx-accepter }
import: { at: "", name: "{item.vpcPeeringConnectionId}",
    only: "item.accepterVpcInfo.ownerId = {account} and not item.requesterVpcInfo.ownerId = {account} or
      item.accepterVpcInfo.ownerId = {account} and not item.requesterVpcInfo.region = {region}" }
afterUpdate: [{ if: &shared have.tags.trimtab-uid or have.tags.crossplane-kind = vpcpeeringconnection.*,
    hook: refuse_shared_tags }]
fields:
  # Within one account and region both sides see the same tags, and the requester's object has them.
  tags: { ignoredIf: *shared }
