name: The stream's name.
destination: "The sort of destination, whose block the spec must have: extended_s3, elasticsearch, http_endpoint,
  iceberg,
  opensearch, opensearchserverless, redshift, snowflake or splunk."
kinesisSourceConfiguration: Reads records from a Kinesis stream. With no source, producers put them directly.
kinesisSourceConfiguration.kinesisStreamArn: That stream.
kinesisSourceConfiguration.roleArn: The role that reads it.
mskSourceConfiguration: Reads records from an MSK cluster.
mskSourceConfiguration.mskClusterArn: That cluster.
mskSourceConfiguration.topicName: The topic.
mskSourceConfiguration.readFromTimestamp: The time of the first record to read, in RFC 3339.
mskSourceConfiguration.authenticationConfiguration: How the cluster is reached.
mskSourceConfiguration.authenticationConfiguration.connectivity: PUBLIC or PRIVATE.
mskSourceConfiguration.authenticationConfiguration.roleArn: The role that reads it.
serverSideEncryption: Encrypts records while a stream with no source holds them.
serverSideEncryption.enabled: Whether it does.
serverSideEncryption.keyType: Whose key is used.
serverSideEncryption.keyArn: The key, for CUSTOMER_MANAGED_CMK.
extendedS3Configuration: Delivers to S3.
elasticsearchConfiguration: Delivers to an Elasticsearch domain.
httpEndpointConfiguration: Delivers to an HTTPS endpoint.
icebergConfiguration: Delivers to Iceberg tables.
opensearchConfiguration: Delivers to an OpenSearch domain.
opensearchserverlessConfiguration: Delivers to an OpenSearch Serverless collection.
redshiftConfiguration: Delivers to Redshift, through S3.
snowflakeConfiguration: Delivers to Snowflake.
splunkConfiguration: Delivers to Splunk.
id: The stream's ARN.
