kind: TransitGatewayMulticastDomainAssociation
about: Puts a subnet into a multicast domain. A subnet is in at most one.
like: [member, multicast_entry]
identity: { form: "{transitGatewayMulticastDomainId}/{transitGatewayAttachmentId}/{subnetId}" }
create: AssociateTransitGatewayMulticastDomain
read: { call: GetTransitGatewayMulticastDomainAssociations, filter: subnet-id, value: "{key.subnetId}",
    match: subnet.subnetId, where: "item.transitGatewayAttachmentId = {key.transitGatewayAttachmentId}" }
states: { at: subnet.state, busy: [pendingAcceptance, associating], failed: [rejected, failed],
    deleting: disassociating, gone: disassociated, unready: [pendingAcceptance, associating] }
import: { call: GetTransitGatewayMulticastDomainAssociations,
    name: "{id}/{item.transitGatewayAttachmentId}/{item.subnet.subnetId}" }
delete: { call: DisassociateTransitGatewayMulticastDomain,
    with: { TransitGatewayAttachmentId: "{key.transitGatewayAttachmentId}", SubnetIds.0: "{key.subnetId}" } }
fields: { subnetId: { send: SubnetIds.0, from: subnet.subnetId } }
