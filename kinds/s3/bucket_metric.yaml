kind: BucketMetric
about: CloudWatch metrics of the requests to a bucket. The external name is BUCKET:NAME.
like: bucket_entry
create: PutBucketMetricsConfiguration
read: GetBucketMetricsConfiguration
import: { call: ListBucketMetricsConfigurations }
delete: DeleteBucketMetricsConfiguration
update: { rewrite: { fields: [filter] } }
fields:
  filter.accessPoint: { read: read_filter_access_point, from: "" }
