transient:
  - TooManyUpdates
  - ValidationException: Nonexistent role
  - ResourceDataSyncInvalidConfigurationException: S3 write failed for bucket
with:
  DescribeParameters: { MaxResults: 50 }
  DescribeActivations: { MaxResults: 50 }
  DescribeDocumentPermission: { MaxResults: 200 }
