kind: TransitGateway
about: A regional router between VPCs, VPNs and other transit gateways.
like: transit
identity: { prefix: tgw-, at: transitGatewayId }
this: { TransitGatewayId: "{id}" }
create: { call: CreateTransitGateway, id: "{reply.transitGateway.transitGatewayId}" }
read: { call: DescribeTransitGateways, filter: transit-gateway-id }
findByTag: DescribeTransitGateways
# A gateway that another account shares is listed too.
import: { at: "", name: "{item.transitGatewayId}",
    except: { foreign: "checkedAccount and not item.ownerId = {account}" } }
delete: { call: DeleteTransitGateway, gone: InvalidTransitGatewayID.NotFound }
onDelete: noData
tags: { type: transit-gateway }
update:
  ModifyTransitGateway: [description, amazonSideAsn, encryptionSupport, &switches [autoAcceptSharedAttachments,
    defaultRouteTableAssociation, defaultRouteTablePropagation, dnsSupport, securityGroupReferencingSupport,
    vpnEcmpSupport]]
  blocks:
    fields: [transitGatewayCidrBlocks]
    rules:
      - call: ModifyTransitGateway
        with: { Options.AddTransitGatewayCidrBlocks: "{added}", Options.RemoveTransitGatewayCidrBlocks: "{removed}" }
rights: [iam:CreateServiceLinkedRole@transitgateway.amazonaws.com]
under:
  options: [*switches, amazonSideAsn, encryptionSupport, multicastSupport, transitGatewayCidrBlocks,
    associationDefaultRouteTableId, propagationDefaultRouteTableId]
immutable: [multicastSupport]
enum: [*switches, multicastSupport, encryptionSupport]
unset:
  clear: [*switches, description, amazonSideAsn, multicastSupport, transitGatewayCidrBlocks]
  aws: [encryptionSupport]
fields:
  arn: { member: transitGatewayArn }
  amazonSideAsn: { otherwise: 64512 }
  autoAcceptSharedAttachments multicastSupport securityGroupReferencingSupport: { otherwise: disable }
  dnsSupport vpnEcmpSupport: { otherwise: enable }
  defaultRouteTableAssociation defaultRouteTablePropagation: { otherwise: enable, fixed: fixed_if_enable }
  encryptionSupport: { from: options.encryptionSupport.encryptionState, read: read_encryption_support }
  transitGatewayCidrBlocks: { normal: normal_cidr }
