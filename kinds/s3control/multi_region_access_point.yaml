kind: MultiRegionAccessPoint
about: One address for buckets in several regions. The external name is ACCOUNT:NAME. Nothing about it can change.
endpoint: { region: us-west-2 }
identity: { by: aws, at: Id, accepts: multi_region_access_point_is_id, parse: multi_region_access_point_parse_id }
gone: NoSuchMultiRegionAccessPoint
create: { call: CreateMultiRegionAccessPoint, id: "{account}:{key.name}",
    keep: { operation: "{reply.RequestTokenARN}" }, shape: multi_region_access_point_shape_create }
read: { call: GetMultiRegionAccessPoint, with: { name: "{key.name}" }, pick: pick_own }
states: { at: Status, busy: CREATING, failed: [PARTIALLY_CREATED, PARTIALLY_DELETED, INCONSISTENT_ACROSS_REGIONS],
    deleting: DELETING }
findByKey: { call: GetMultiRegionAccessPoint, with: { name: "{key.name}" }, gone: NoSuchMultiRegionAccessPoint,
    pick: pick_own }
import: { call: ListMultiRegionAccessPoints, add: list_points }
operation: { call: DescribeMultiRegionAccessPointOperation, with: { request_token: "{progress.operation+}" },
    gone: NoSuchAsyncRequest,
    states: { at: RequestStatus, failed: FAILED, gone: SUCCEEDED, reason: ResponseDetails.ErrorDetails.Message } }
delete: { call: DeleteMultiRegionAccessPoint, with: { ClientToken: "{token}", Details.Name: "{key.name}" },
    keep: { operation: "{reply.RequestTokenARN}" } }
onDelete: noData
prepare: multi_region_access_point_prepare
rights: [ListAllMyBuckets, GetBucketLocation]
key: [name]
needed: [details.name, details.region, details.region.bucket]
itemKey: [details.region.bucket]
immutable: [accountId, details.name, details.publicAccessBlock.blockPublicAcls,
  details.publicAccessBlock.blockPublicPolicy, details.publicAccessBlock.ignorePublicAcls,
  details.publicAccessBlock.restrictPublicBuckets, details.region]
anyRegion: [details.region.bucket]
unordered: [details.region]
unset:
  clear: [details.publicAccessBlock]
  aws: [accountId, details.region.bucketAccountId]
fields:
  accountId: { text: "{account}", send: null }
  details: { from: "" }
  details.publicAccessBlock.blockPublicAcls: { cleared: true }
  details.publicAccessBlock.blockPublicPolicy: { cleared: true }
  details.publicAccessBlock.ignorePublicAcls: { cleared: true }
  details.publicAccessBlock.restrictPublicBuckets: { cleared: true }
  details.region.bucketAccountId: { read: read_owner }
  arn: { text: "arn:{partition}:s3::{account}:accesspoint/{raw.Alias}" }
  domainName: { text: "{raw.Alias}.accesspoint.s3-global.amazonaws.com" }
