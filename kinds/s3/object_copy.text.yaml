source: The object to copy, as BUCKET/KEY.
copyIfMatch: Copy only if the source has this ETag.
copyIfNoneMatch: Copy only if it has another ETag than this.
copyIfModifiedSince: Copy only if it has changed since this time, in RFC 3339.
copyIfUnmodifiedSince: Copy only if it has not changed since this time.
metadataDirective: With REPLACE the copy has none of the source's headers and metadata. Those in the spec count either way.
taggingDirective: Either value is accepted. The copy has the tags in the spec, and none of the source's.
expires: The Expires header, in RFC 3339.
grant: Who may use the copy, in place of a canned ACL.
grant.type: How the grantee is named.
grant.id: An account's canonical id.
grant.uri: A group's URI.
grant.email: An account's e-mail address.
grant.permissions: What the grantee may do.
kmsKeyIdSecretRef: The KMS key, which implies aws:kms.
kmsEncryptionContextSecretRef: The encryption context, as JSON in base64.
sourceCustomerAlgorithm: AES256, if the source is encrypted with your own key.
sourceCustomerKeySecretRef: That key, in base64.
sourceCustomerKeyMd5: That key's MD5, in base64.
expectedBucketOwner: The account that must own the bucket. By default the ProviderConfig's.
expectedSourceBucketOwner: The account that must own the source's bucket. By default any may.
requestPayer: With the value requester, this account pays for the calls.
