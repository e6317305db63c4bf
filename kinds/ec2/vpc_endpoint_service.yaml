kind: VPCEndpointService
about: Offers what is behind load balancers to endpoints in other VPCs and accounts.
like: tagged
identity: { by: aws, prefix: vpce-svc-, at: serviceId }
this: { ServiceId: "{id}" }
create: { call: CreateVpcEndpointServiceConfiguration, id: "{reply.serviceConfiguration.serviceId}",
    token: ClientToken }
read: { call: DescribeVpcEndpointServiceConfigurations, filter: service-id }
states: { at: serviceState, busy: Pending, failed: Failed, deleting: Deleting, gone: Deleted }
reads:
  principals: { call: DescribeVpcEndpointServicePermissions, list: allowedPrincipals, dispensable: true,
      gone: &gone [InvalidVpcEndpointServiceId.NotFound, InvalidVpcEndpointService.NotFound] }
delete: { call: DeleteVpcEndpointServiceConfigurations, with: { ServiceId: null, ServiceId.0: "{id}" }, gone: *gone,
    unsuccessful: unsuccessful.error }
onDelete: noData
tags: { type: vpc-endpoint-service }
update:
  ModifyVpcEndpointServiceConfiguration: [acceptanceRequired, privateDnsName]
  sets: { call: ModifyVpcEndpointServiceConfiguration, plan: plan_service_set,
      fields: [networkLoadBalancerArns, gatewayLoadBalancerArns, supportedIpAddressTypes, supportedRegions] }
rights: [elasticloadbalancing:DescribeLoadBalancers, vpce:AllowMultiRegion]
needed: [networkLoadBalancerArns, gatewayLoadBalancerArns]
notLateInit: [networkLoadBalancerArns, gatewayLoadBalancerArns, supportedRegions]
oneOf: { balancers: [networkLoadBalancerArns, gatewayLoadBalancerArns] }
unset: { aws: [networkLoadBalancerArns, gatewayLoadBalancerArns, privateDnsName, supportedIpAddressTypes,
    supportedRegions] }
fields:
  arn: { text: "arn:{partition}:ec2:{region}:{account}:vpc-endpoint-service/{id}" }
  state: { from: serviceState }
  serviceType: { from: serviceType.serviceType }
  allowedPrincipals: { from: principals.principal }
  privateDnsNameConfiguration: { where: item.name }
  supportedRegions: { where: not item.serviceState = Closed|Delet*, read: read_service_regions,
      same: same_service_regions }
