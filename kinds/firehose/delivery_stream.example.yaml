apiVersion: firehose.aws.upbound.io/v1beta2
kind: DeliveryStream
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    name: clicks
    destination: extended_s3
    extendedS3Configuration:
      bucketArn: arn:aws:s3:::clicks
      roleArnRef: { name: courier }
---
apiVersion: v1
kind: Secret
metadata: { namespace: crossplane-system, name: destination-key }
stringData: { value: a-key-for-the-destination }
---
needs:
  courier: iam/role
  other: iam/role
changes:
  - extendedS3Configuration: { bucketArn: "arn:aws:s3:::views", roleArn: "${other.arn}", bufferingSize: 10,
      prefix: raw/ }
  - serverSideEncryption: { enabled: true }
drifts:
  - extendedS3Configuration: { prefix: other/ }
immutable: { name: views }
samples:
  - together: true
    values:
      serverSideEncryption: { enabled: true, keyType: CUSTOMER_MANAGED_CMK,
          keyArn: &key "arn:aws:kms:us-east-1:123456789012:key/00000000-0000-4000-8000-000000000001" }
  - values:
      extendedS3Configuration:
        <<: &settings
          <<: &buffered
            bufferingInterval: 30
            bufferingSize: 2
            cloudwatchLoggingOptions: &logging { enabled: true, logGroupName: firehose, logStreamName: clicks }
          compressionFormat: GZIP
          prefix: clicks/
          errorOutputPrefix: failed/
          kmsKeyArn: *key
        customTimeZone: Europe/Oslo
        fileExtension: .json
  - together: true
    kept: ["*.s3BackupMode"]
    values:
      extendedS3Configuration:
        s3BackupConfiguration: &full { <<: *settings, bucketArn: "arn:aws:s3:::backup", roleArn: "${other.arn}" }
        processingConfiguration: &processing
          enabled: true
          processors: [{ type: RecordDeAggregation, parameters: [{ parameterName: SubRecordType,
              parameterValue: JSON }] }]
  - kept: &conversion ["*.dataFormatConversionConfiguration*"]
    values:
      extendedS3Configuration:
        bufferingSize: 64
        s3BackupMode: Enabled
        dataFormatConversionConfiguration:
          enabled: true
          schemaConfiguration: &schema { databaseName: web, tableName: clicks, roleArn: "${courier.arn}",
              versionId: "2",
              catalogId: "123456789012", region: us-east-1 }
          inputFormatConfiguration: { deserializer: { hiveJsonSerDe: { timestampFormats: [millis] } } }
          outputFormatConfiguration:
            serializer:
              orcSerDe: { blockSizeBytes: 67108864, stripeSizeBytes: 8388608, rowIndexStride: 1000,
                  bloomFilterColumns: [page],
                  bloomFilterFalsePositiveProbability: 0.25, compression: ZLIB, dictionaryKeyThreshold: 0.5,
                  enablePadding: true,
                  paddingTolerance: 0.25, formatVersion: V0_11 }
  - kept: *conversion
    values:
      extendedS3Configuration:
        dataFormatConversionConfiguration:
          schemaConfiguration: *schema
          inputFormatConfiguration:
            deserializer:
              openXJsonSerDe: { caseInsensitive: false, columnToJsonKeyMappings: { at: timestamp },
                  convertDotsInJsonKeysToUnderscores: true }
          outputFormatConfiguration:
            serializer:
              parquetSerDe: { blockSizeBytes: 67108864, pageSizeBytes: 65536, maxPaddingBytes: 8, compression: GZIP,
                  enableDictionaryCompression: true, writerVersion: V2 }
  - made: { extendedS3Configuration: { dynamicPartitioningConfiguration: { enabled: true } } }
    kept: ["*.dynamicPartitioningConfiguration"]
    values: { extendedS3Configuration: { dynamicPartitioningConfiguration: { retryDuration: 60 } } }
  - made:
      destination: http_endpoint
      extendedS3Configuration: null
      httpEndpointConfiguration:
        url: https://logs.example.com/one
        accessKeySecretRef: &secret { namespace: crossplane-system, name: destination-key, key: value }
        s3Configuration: &plain { bucketArn: "arn:aws:s3:::failed", roleArn: "${courier.arn}" }
    together: true
    values:
      httpEndpointConfiguration:
        <<: &usual
          <<: *buffered
          retryDuration: 30
          processingConfiguration: *processing
          s3Configuration: *full
        url: https://logs.example.com/two
        name: Logs
        roleArn: ${other.arn}
        s3BackupMode: AllData
        requestConfiguration: { contentEncoding: GZIP, commonAttributes: [{ name: stage, value: test }] }
        secretsManagerConfiguration: &managed { roleArn: "${other.arn}",
            secretArn: "arn:aws:secretsmanager:us-east-1:123456789012:secret:destination-a1b2c3" }
  - made:
      destination: splunk
      extendedS3Configuration: null
      splunkConfiguration: { hecEndpoint: "https://one.example.com", hecTokenSecretRef: *secret,
          s3Configuration: *plain }
    together: true
    values:
      splunkConfiguration: { <<: *usual, hecEndpoint: "https://two.example.com", hecEndpointType: Event,
          hecAcknowledgmentTimeout: 300, s3BackupMode: AllEvents, secretsManagerConfiguration: *managed }
  - made:
      destination: elasticsearch
      extendedS3Configuration: null
      elasticsearchConfiguration: &search
        domainArn: arn:aws:es:us-east-1:123456789012:domain/one
        indexName: clicks
        roleArn: ${courier.arn}
        s3Configuration: *plain
        vpcConfig: { roleArn: "${courier.arn}", subnetIds: [subnet-0123abcd], securityGroupIds: [sg-0123abcd] }
    together: true
    values:
      elasticsearchConfiguration: &searched { <<: *usual, domainArn: "arn:aws:es:us-east-1:123456789012:domain/two",
          indexName: views, roleArn: "${other.arn}", indexRotationPeriod: OneWeek, typeName: view }
  - made: { destination: opensearch, extendedS3Configuration: null, opensearchConfiguration: *search }
    together: true
    values: { opensearchConfiguration: { <<: *searched,
        documentIdOptions: { defaultDocumentIdFormat: NO_DOCUMENT_ID } } }
  - made:
      destination: opensearchserverless
      extendedS3Configuration: null
      opensearchserverlessConfiguration: { collectionEndpoint: "https://one.example.com", indexName: clicks,
          roleArn: "${courier.arn}", s3Configuration: *plain }
    together: true
    values:
      opensearchserverlessConfiguration: { <<: *usual, collectionEndpoint: "https://two.example.com", indexName: views,
          roleArn: "${other.arn}" }
  - made:
      destination: iceberg
      extendedS3Configuration: null
      icebergConfiguration: { catalogArn: "arn:aws:glue:us-east-1:123456789012:catalog", roleArn: "${courier.arn}",
          s3Configuration: *plain }
    together: true
    values:
      icebergConfiguration: { <<: *usual, roleArn: "${other.arn}", s3BackupMode: AllData,
          destinationTableConfiguration: [{ databaseName: web, tableName: clicks, uniqueKeys: [id],
          s3ErrorOutputPrefix: bad/ }] }
  - made:
      destination: redshift
      extendedS3Configuration: null
      redshiftConfiguration: { clusterJdbcurl: "jdbc:redshift://one.a1.us-east-1.redshift.amazonaws.com:5439/web",
          username: loader,
          passwordSecretRef: *secret, dataTableName: clicks, roleArn: "${courier.arn}", s3Configuration: *plain }
    together: true
    values:
      redshiftConfiguration: { clusterJdbcurl: "jdbc:redshift://two.a1.us-east-1.redshift.amazonaws.com:5439/web",
          username: copier,
          dataTableName: views, dataTableColumns: page, copyOptions: GZIP, roleArn: "${other.arn}", retryDuration: 30,
          s3Configuration: *full, s3BackupMode: Enabled, s3BackupConfiguration: *full,
          cloudwatchLoggingOptions: *logging,
          processingConfiguration: *processing, secretsManagerConfiguration: *managed }
  - made:
      destination: snowflake
      extendedS3Configuration: null
      snowflakeConfiguration: { accountUrl: "https://one.snowflakecomputing.com", user: loader,
          privateKeySecretRef: *secret,
          database: web, schema: raw, table: clicks, roleArn: "${courier.arn}", s3Configuration: *plain }
    together: true
    values:
      snowflakeConfiguration: { <<: *usual, accountUrl: "https://two.snowflakecomputing.com", user: copier,
          database: shop,
          schema: clean, table: views, roleArn: "${other.arn}", s3BackupMode: AllData,
          secretsManagerConfiguration: *managed,
          dataLoadingOption: VARIANT_CONTENT_AND_METADATA_MAPPING, contentColumnName: body, metadataColumnName: origin,
          snowflakeRoleConfiguration: { enabled: true, snowflakeRole: loading } }
notChanged:
  "*.clusterEndpoint": The samples name domains by their ARNs
notCleared:
  "*.dataFormatConversionConfiguration*": Firehose keeps a conversion's settings when it is switched off
  "*.dynamicPartitioningConfiguration": Partitioning cannot be switched off
