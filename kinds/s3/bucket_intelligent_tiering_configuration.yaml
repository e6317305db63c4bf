kind: BucketIntelligentTieringConfiguration
about: When a bucket's objects of the class INTELLIGENT_TIERING are archived. The external name is BUCKET:NAME.
like: bucket_entry
create: { call: PutBucketIntelligentTieringConfiguration, with: { Status: Enabled } }
read: GetBucketIntelligentTieringConfiguration
import: { call: ListBucketIntelligentTieringConfigurations }
delete: DeleteBucketIntelligentTieringConfiguration
update: { rewrite: { fields: [filter, status, tiering] } }
needed: [tiering.accessTier, tiering.days]
unordered: [tiering]
itemKey: [tiering.accessTier]
enum: [status, tiering.accessTier]
unset: { clear: [status] }
fields:
  status: { cleared: Enabled }
