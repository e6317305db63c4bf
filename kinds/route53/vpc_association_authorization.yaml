kind: VPCAssociationAuthorization
about: Lets another account associate its VPC with a private zone. The external name is ZONE:VPC.
like: zone_vpc
create: CreateVPCAssociationAuthorization
read: { call: ListVPCAssociationAuthorizations, where: "item.VPCId = {key.vpcId}" }
import: { under: Zone, call: ListVPCAssociationAuthorizations, with: { Id: "{id}" }, gone: [NoSuchHostedZone,
    InvalidInput],
    at: VPCId, name: "{id}:{item}" }
delete: { call: DeleteVPCAssociationAuthorization, gone: [NoSuchHostedZone, VPCAssociationAuthorizationNotFound] }
