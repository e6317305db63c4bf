apiVersion: s3control.aws.upbound.io/v1beta2
kind: StorageLensConfiguration
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    configId: usage
    storageLensConfiguration:
      enabled: true
      accountLevel: { activityMetrics: { enabled: true }, bucketLevel: { activityMetrics: { enabled: true } } }
---
changes:
  - storageLensConfiguration: { enabled: false }
drifts:
  - storageLensConfiguration: { enabled: true }
immutable: { configId: other }
samples:
  - values:
      storageLensConfiguration:
        prefixDelimiter: /
        awsOrg: { arn: "arn:aws:organizations::123456789012:organization/o-0123456789" }
        include: &scope { buckets: ["arn:aws:s3:::assets"], regions: [us-east-1] }
        accountLevel:
          <<: &metrics { activityMetrics: &on { enabled: true }, advancedCostOptimizationMetrics: *on,
            advancedDataProtectionMetrics: *on, advancedPerformanceMetrics: *on, detailedStatusCodeMetrics: *on }
          bucketLevel:
            <<: *metrics
            prefixLevel:
              storageMetrics:
                { enabled: true, selectionCriteria: { delimiter: /, maxDepth: 3, minStorageBytesPercentage: 1.5 } }
        dataExport:
          cloudWatchMetrics: *on
          s3BucketDestination:
            <<: &files { accountId: "123456789012", arn: "arn:aws:s3:::reports", format: CSV, outputSchemaVersion: V_1 }
            prefix: lens/
            encryption: &kms { sseKms: { keyId: "arn:aws:kms:us-east-1:123456789012:key/1234abcd" } }
          storageLensTableDestination: { enabled: true, encryption: *kms }
        expandedPrefixesDataExport:
          s3BucketDestination: { <<: *files, prefix: all/, encryption: *kms }
          storageLensTableDestination: { enabled: true, encryption: *kms }
    together: true
  - values:
      storageLensConfiguration:
        exclude: *scope
        dataExport: &own
          s3BucketDestination: { <<: *files, encryption: { sseS3: [{}] } }
          storageLensTableDestination: { enabled: true, encryption: { sseS3: [{}] } }
        expandedPrefixesDataExport: *own
    together: true
