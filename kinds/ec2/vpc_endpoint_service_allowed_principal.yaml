kind: VPCEndpointServiceAllowedPrincipal
about: Lets a principal connect to an endpoint service. An import needs vpcEndpointServiceId beside the external name.
is: [disposable, coexists]
identity: { by: aws, prefix: vpce-perm-, at: servicePermissionId, within: vpcEndpointServiceId }
this: { ServiceId: "{key.vpcEndpointServiceId}" }
gone: &gone [InvalidVpcEndpointServiceId.NotFound, InvalidVpcEndpointService.NotFound]
create: { call: ModifyVpcEndpointServicePermissions, id: "{reply.addedPrincipalSet.0.servicePermissionId}" }
read: { call: DescribeVpcEndpointServicePermissions, match: servicePermissionId }
findByKey: { call: DescribeVpcEndpointServicePermissions, with: { ServiceId: "{key.vpcEndpointServiceId}" },
    gone: *gone,
    match: principal, value: "{key.principalArn}" }
import: { under: VPCEndpointService, call: DescribeVpcEndpointServicePermissions, with: { ServiceId: "{id}" },
    gone: *gone }
delete: { call: ModifyVpcEndpointServicePermissions, with: { RemoveAllowedPrincipals.0: "{key.principalArn}" },
    idempotent: true }
key: [vpcEndpointServiceId, principalArn]
keyFields: { needed: true, immutable: true }
fields:
  vpcEndpointServiceId: { text: "{key.vpcEndpointServiceId}" }
  principalArn: { send: AddAllowedPrincipals.0, from: principal }
