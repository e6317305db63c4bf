kind: BucketAnalyticsConfiguration
about: An analysis of how a bucket's objects are used. The external name is BUCKET:NAME.
like: bucket_entry
create: { call: PutBucketAnalyticsConfiguration, with: { StorageClassAnalysis: {} }, shape: analytics_shape_put }
read: GetBucketAnalyticsConfiguration
import: { call: ListBucketAnalyticsConfigurations }
delete: DeleteBucketAnalyticsConfiguration
update: { rewrite: { fields: [filter, storageClassAnalysis] } }
needed: [storageClassAnalysis.dataExport, storageClassAnalysis.dataExport.destination,
  storageClassAnalysis.dataExport.destination.s3BucketDestination,
  storageClassAnalysis.dataExport.destination.s3BucketDestination.bucketArn]
notLateInit: [storageClassAnalysis]
whole: [storageClassAnalysis]
enum: &fixed [storageClassAnalysis.dataExport.outputSchemaVersion,
  storageClassAnalysis.dataExport.destination.s3BucketDestination.format]
unset: { clear: [storageClassAnalysis], aws: *fixed }
fields:
  storageClassAnalysis.dataExport.destination.s3BucketDestination.bucketArn: { member: Bucket }
