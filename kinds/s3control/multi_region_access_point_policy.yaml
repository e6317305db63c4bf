kind: MultiRegionAccessPointPolicy
about: The policy of a Multi-Region Access Point. S3 cannot remove one, so it stays when the object is deleted. The
  external name is ACCOUNT:NAME.
like: [setting, owned]
endpoint: { region: us-west-2 }
this: { name: "{key.name}" }
create: { call: PutMultiRegionAccessPointPolicy, keep: &operation { operation: "{reply.RequestTokenARN}" } }
read: { call: GetMultiRegionAccessPointPolicy, gone: NoSuchMultiRegionAccessPoint, list: null,
    where: item.Policy.Established.Policy|item.Policy.Proposed.Policy }
import: { under: MultiRegionAccessPoint, call: GetMultiRegionAccessPointPolicy, with: { name: "{key.name}" },
    gone: NoSuchMultiRegionAccessPoint, at: Established.Policy, name: "{id}" }
operation: { call: DescribeMultiRegionAccessPointOperation, with: { request_token: "{progress.operation+}" },
    gone: NoSuchAsyncRequest,
    states: { at: RequestStatus, failed: FAILED, gone: SUCCEEDED, reason: ResponseDetails.ErrorDetails.Message } }
update:
  policy: { call: PutMultiRegionAccessPointPolicy, with: { ClientToken: "{uid}-{now}",
      Details.Name: "{key.name}" },
      version: ClientToken, keep: *operation, fields: [details.policy] }
prepare: multi_region_access_point_prepare
needed: [details.name, details.policy]
immutable: [details.name]
fields:
  name: { type: string, in: status, needed: false, text: "{key.name}" }
  details: { from: "" }
  details.name: { text: "{key.name}" }
  # A proposed policy is not in force, and stays proposed if S3 rejects it.
  details.policy: { from: Policy.Established.Policy, format: check_document, normal: normal_document }
  established: { from: Policy.Established.Policy }
  proposed: { from: Policy.Proposed.Policy }
