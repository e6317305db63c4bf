kind: VPCEndpointConnectionAccepter
about: Accepts an endpoint's connection to a service. Deleting the object rejects it. The external name is
  SERVICE_ENDPOINT.
like: association
identity: { form: "{vpcEndpointServiceId}_{vpcEndpointId}" }
create:
  call: AcceptVpcEndpointConnections
  with: &connection { ServiceId: "{key.vpcEndpointServiceId}", VpcEndpointId.0: "{key.vpcEndpointId}" }
  unsuccessful: unsuccessful.error
read: { call: DescribeVpcEndpointConnections, filter: vpc-endpoint-id, value: "{key.vpcEndpointId}",
    match: vpcEndpointId,
    where: "item.serviceId = {key.vpcEndpointServiceId} and not item.vpcEndpointState =
        [Pp]endingAcceptance|[Rr]ejected" }
states: { at: vpcEndpointState, busy: [pending, Pending], failed: [failed, Failed, expired, Expired],
    deleting: [deleting, Deleting], gone: [deleted, Deleted] }
import: { at: "", only: "item.vpcEndpointState = [Aa]vailable", name: "{item.serviceId}_{item.vpcEndpointId}" }
# Only a connection that is in use, or is waiting, can be rejected.
beforeDelete:
  - { if: "raw.vpcEndpointState = [Pp]ending", wait: true }
  - { if: "raw.vpcEndpointState = [Ff]ailed|[Ee]xpired", release: true }
delete: { call: RejectVpcEndpointConnections, with: *connection, gone: InvalidVpcEndpointServiceId.NotFound,
    unsuccessful: unsuccessful.error, idempotent: true }
anyRegion: [vpcEndpointId]
fields:
  vpcEndpointServiceId: { from: serviceId, send: null, parent: true }
  vpcEndpointId: { send: null }
