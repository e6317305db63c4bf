id: The external name.
bucket: The bucket's name.
key: The object's key. Leading and repeated slashes are dropped.
acl: A canned ACL. Any but private and bucket-owner-full-control needs a bucket that allows ACLs.
cacheControl: The Cache-Control header that it is served with.
contentDisposition: The Content-Disposition header.
contentEncoding: The Content-Encoding header.
contentLanguage: The Content-Language header.
contentType: The Content-Type header.
metadata: The x-amz-meta- headers, with keys in lower case and values in ASCII.
websiteRedirect: Where a request for it is sent, if the bucket is a website.
storageClass: The storage class, such as STANDARD_IA.
serverSideEncryption: The encryption, such as AES256 or aws:kms; by default the bucket's.
kmsKeyId: The KMS key, which implies aws:kms.
bucketKeyEnabled: Use the bucket's key, which saves calls to KMS.
checksumAlgorithm: The checksum that S3 keeps with it.
objectLockLegalHoldStatus: Whether a legal hold keeps it from being deleted.
objectLockMode: GOVERNANCE or COMPLIANCE.
objectLockRetainUntilDate: Until when it cannot be deleted, in RFC 3339.
forceDestroy: To delete it, lift a legal hold and bypass a GOVERNANCE retention.
overrideProvider: Exceptions from trimtab's settings.
overrideProvider.defaultTags: If this is there, the object gets none of --default-tags.
overrideProvider.defaultTags.tags: Must be empty.
