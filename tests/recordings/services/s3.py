from recordings.sources import Source, summaries


def _bucket_setting(kind: str, read: str, holds: str) -> Source:
    listings = {"ListBuckets": summaries("Buckets", Name="Bucket")}
    return Source(f"{kind}.s3", "s3", read, "", "[Bucket]", listings, f"!({holds})", setting_of="Bucket")


def _bucket_entry(kind: str, sort: str) -> Source:
    member = f"{sort}Configuration"

    def entries(items: list[dict], params: dict) -> dict:
        return {f"{member}List": [item[member] for item in items if item["Bucket"] == params["Bucket"]]}

    listings = {"ListBuckets": summaries("Buckets", Name="Bucket"), f"ListBucket{member}s": entries}
    return Source(f"{kind}.s3", "s3", f"GetBucket{member}", "", "[Bucket]", listings, f"!{member}", setting_of="Bucket")


SOURCES = [
    _bucket_setting("BucketVersioning", "GetBucketVersioning", "Status"),
    _bucket_setting("BucketPolicy", "GetBucketPolicy", "Policy"),
    _bucket_setting("BucketACL", "GetBucketAcl", "length(Grants || `[]`) > `1`"),
    _bucket_setting("BucketOwnershipControls", "GetBucketOwnershipControls", "OwnershipControls"),
    _bucket_setting("BucketPublicAccessBlock", "GetPublicAccessBlock", "PublicAccessBlockConfiguration"),
    _bucket_setting("BucketLifecycleConfiguration", "GetBucketLifecycleConfiguration", "Rules"),
    _bucket_setting("BucketCorsConfiguration", "GetBucketCors", "CORSRules"),
    _bucket_setting("BucketLogging", "GetBucketLogging", "LoggingEnabled"),
    _bucket_setting("BucketNotification", "GetBucketNotificationConfiguration", "length(keys(@)) > `1`"),
    _bucket_setting("BucketObjectLockConfiguration", "GetObjectLockConfiguration", "ObjectLockConfiguration"),
    _bucket_setting("BucketReplicationConfiguration", "GetBucketReplication", "ReplicationConfiguration"),
    _bucket_setting("BucketRequestPaymentConfiguration", "GetBucketRequestPayment", "Payer == 'Requester'"),
    _bucket_setting("BucketWebsiteConfiguration", "GetBucketWebsite", "IndexDocument || RedirectAllRequestsTo"),
    _bucket_setting(
        "BucketServerSideEncryptionConfiguration",
        "GetBucketEncryption",
        "ServerSideEncryptionConfiguration.Rules[?ApplyServerSideEncryptionByDefault.SSEAlgorithm != 'AES256']",
    ),
    _bucket_entry("BucketAnalyticsConfiguration", "Analytics"),
    _bucket_entry("BucketIntelligentTieringConfiguration", "IntelligentTiering"),
    _bucket_entry("BucketInventory", "Inventory"),
    _bucket_entry("BucketMetric", "Metrics"),
]
