kind: TransitGatewayVPCAttachmentAccepter
about: Accepts another account's attachment to a shared transit gateway. Deleting the object deletes the attachment.
like: [transit_attachment, transit_defaults, transit_accepter]
create: { reads: { offer: DescribeTransitGatewayVpcAttachments } }
read: DescribeTransitGatewayVpcAttachments
import: { at: "", name: "{item.transitGatewayAttachmentId}", only: "checkedAccount and not item.vpcOwnerId = {account}",
    except: { ended: item.state = pendingAcceptance|reject*|fail* } }
delete: DeleteTransitGatewayVpcAttachment
onDelete: noData
afterUpdate: [{ if: raw.state = pendingAcceptance, call: AcceptTransitGatewayVpcAttachment }]
fieldsAt: options
