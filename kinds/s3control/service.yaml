hostPrefix: "{key.accountId|account}"
this: { x-amz-account-id: "{account}" }
errors: [NoSuchAccessPoint, NoSuchAccessPointPolicy, NoSuchAsyncRequest, NoSuchConfiguration,
  NoSuchMultiRegionAccessPoint]
iamNames:
  GetPublicAccessBlock: GetAccountPublicAccessBlock
  PutPublicAccessBlock: PutAccountPublicAccessBlock
  DeletePublicAccessBlock: PutAccountPublicAccessBlock
transient:
  - NoSuchBucket
  - NoSuchAccessPoint
  - MalformedPolicy: Invalid principal in policy
