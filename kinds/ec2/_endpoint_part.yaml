# One of a VPC endpoint's route tables, subnets or security groups. An endpoint takes one change at a time.
like: member
identity: { by: key }
this: { VpcEndpointId: "{key.vpcEndpointId}" }
create:
  call: ModifyVpcEndpoint
  reads:
    endpoint: &endpoint { call: DescribeVpcEndpoints, filter: vpc-endpoint-id, value: "{key.vpcEndpointId}",
        match: vpcEndpointId }
beforeCreate: [{ if: "raw.endpoint.state = [Pp]ending", wait: true }]
read: *endpoint
states: { at: state, busy: [pending, Pending], deleting: [deleting, Deleting], gone: [deleted, Deleted] }
import: { under: VPCEndpoint, call: DescribeVpcEndpoints, filter: vpc-endpoint-id, match: vpcEndpointId,
    name: "{id}/{item}" }
beforeDelete: [{ if: "raw.state = [Pp]ending", wait: true }]
delete: { call: ModifyVpcEndpoint, gone: InvalidVpcEndpointId.NotFound }
fields: { vpcEndpointId: { parent: true } }
