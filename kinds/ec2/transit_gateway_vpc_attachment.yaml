kind: TransitGatewayVPCAttachment
about: Joins a VPC to a transit gateway.
like: [transit_attachment, transit_defaults]
create: { call: CreateTransitGatewayVpcAttachment, taken: DuplicateTransitGatewayAttachment,
    id: "{reply.transitGatewayVpcAttachment.transitGatewayAttachmentId}" }
read: DescribeTransitGatewayVpcAttachments
findByTag: DescribeTransitGatewayVpcAttachments
findByKey: { call: DescribeTransitGatewayVpcAttachments, filter: vpc-id, value: "{key.vpcId}", match: vpcId,
    where: "item.transitGatewayId = {key.transitGatewayId} and not item.state = rejected|failed" }
import: { at: "", name: "{item.transitGatewayAttachmentId}", only: "not checkedAccount or item.vpcOwnerId = {account}",
    except: { ended: item.state = reject*|fail* } }
delete: DeleteTransitGatewayVpcAttachment
onDelete: noData
tags: { createParam: TagSpecifications.0.Tag, typeParam: TagSpecifications.0.ResourceType }
update:
  # AWS wants one subnet in a zone, and at least one in all, so a swap takes one call.
  subnets:
    fields: [subnetIds]
    rules:
      - { call: ModifyTransitGatewayVpcAttachment, with: { AddSubnetIds: "{added}", RemoveSubnetIds: "{removed}" } }
  ModifyTransitGatewayVpcAttachment:
    together: true
    wantedOnly: true
    fields: &options [applianceModeSupport, dnsSupport, ipv6Support, securityGroupReferencingSupport]
rights: [iam:CreateServiceLinkedRole@transitgateway.amazonaws.com]
key: &ends [transitGatewayId, vpcId]
needed: [*ends, subnetIds]
immutable: *ends
under: { options: *options }
enum: *options
unset: { clear: [applianceModeSupport, dnsSupport, ipv6Support], aws: [securityGroupReferencingSupport] }
fields: { applianceModeSupport ipv6Support: { otherwise: disable }, dnsSupport: { otherwise: enable } }
