kind: DeliveryStream
about: A Firehose stream, which delivers records to one destination. The external name is its ARN.
is: [steadyId]
identity: { by: aws, at: DeliveryStreamARN, serial: CreateTimestamp, form: "{arnPrefix}:deliverystream/{name}",
    pattern: "arn:[^:]+:firehose:[^:]+:[0-9]+:deliverystream/[A-Za-z0-9_.-]+" }
this: { DeliveryStreamName: "{key.name}" }
gone: ResourceNotFoundException
create: { call: CreateDeliveryStream, id: "{reply.DeliveryStreamARN}", taken: ResourceInUseException,
    shape: shape_create }
read: { call: DescribeDeliveryStream, match: DeliveryStreamARN }
states: { at: DeliveryStreamStatus, busy: CREATING, unready: CREATING, failed: [CREATING_FAILED, DELETING_FAILED],
    deleting: DELETING, reason: FailureDescription.Details }
lastUpdate: { at: DeliveryStreamEncryptionConfiguration.Status, busy: [ENABLING, DISABLING],
    failed: [ENABLING_FAILED, DISABLING_FAILED],
    reason: DeliveryStreamEncryptionConfiguration.FailureDescription.Details }
findByKey: { call: DescribeDeliveryStream, with: { DeliveryStreamName: "{key.name}" }, gone: ResourceNotFoundException }
import: { call: ListDeliveryStreams, with: { Limit: 1000 }, at: "",
    name: "arn:{partition}:firehose:{region}:{account}:deliverystream/{item}" }
delete: DeleteDeliveryStream
onDelete: { destroys: Records that it has not delivered yet are lost }
tags: { read: { call: ListTagsForDeliveryStream, with: { Limit: 50 } }, put: TagDeliveryStream,
    drop: UntagDeliveryStream }
lock: { from: VersionId, send: CurrentDeliveryStreamVersionId, stale: ConcurrentModificationException }
update:
  encryption:
    fields: [serverSideEncryption]
    rules:
      - { if: new.enabled, send: true, call: StartDeliveryStreamEncryption }
      - { call: StopDeliveryStreamEncryption, idempotent: true }
  UpdateDestination:
    with: { DestinationId: "{raw.Destinations.0.DestinationId}" }
    together: true
    plan: plan_destination
    fields: &destinations [extendedS3Configuration, elasticsearchConfiguration, httpEndpointConfiguration,
      icebergConfiguration,
      opensearchConfiguration, opensearchserverlessConfiguration, redshiftConfiguration, snowflakeConfiguration,
      splunkConfiguration]
checks:
  - if: want.serverSideEncryption.enabled and want.kinesisSourceConfiguration|want.mskSourceConfiguration
    refuse: serverSideEncryption is only for a stream that has no source
prepare: prepare
rights: [iam:PassRole@firehose.amazonaws.com, kms:CreateGrant, kms:DescribeKey]
key: [name]
immutable: [name, destination, &sources [kinesisSourceConfiguration, mskSourceConfiguration]]
whole: [*sources, serverSideEncryption]
needed: [kinesisSourceConfiguration.kinesisStreamArn, kinesisSourceConfiguration.roleArn,
  mskSourceConfiguration.mskClusterArn,
  mskSourceConfiguration.topicName, mskSourceConfiguration.authenticationConfiguration,
  mskSourceConfiguration.authenticationConfiguration.connectivity,
  mskSourceConfiguration.authenticationConfiguration.roleArn]
oneOf: { source: *sources, destination: *destinations }
notLateInit: [*destinations, serverSideEncryption]
drastic: [serverSideEncryption]
refused:
  destinationId: AWS assigns it, and the status shows it.
  versionId: AWS counts it up at each change, and the status shows it.
unset: { clear: [*sources, serverSideEncryption], aws: *destinations }
fields:
  arn: { text: "{id}" }
  name: { member: DeliveryStreamName }
  destinationId: { from: Destinations.DestinationId }
  destination: { send: null, from: Destinations, read: read_destination, normal: normal_lower }
  kinesisSourceConfiguration: { send: KinesisStreamSourceConfiguration, from: Source.KinesisStreamSourceDescription }
  mskSourceConfiguration: { from: Source.MSKSourceDescription }
  serverSideEncryption: { send: DeliveryStreamEncryptionConfigurationInput, from: DeliveryStreamEncryptionConfiguration,
      write: write_encryption }
  serverSideEncryption.enabled: { from: Status, read: read_encrypted }
  serverSideEncryption.keyType: { otherwise: AWS_OWNED_CMK, choices: [AWS_OWNED_CMK, CUSTOMER_MANAGED_CMK],
      ignoredIf: not want.serverSideEncryption.enabled }
  serverSideEncryption.keyArn: { ignoredIf: not want.serverSideEncryption.enabled }
  extendedS3Configuration: { like: to_s3, send: ExtendedS3DestinationConfiguration,
      from: Destinations.ExtendedS3DestinationDescription }
  elasticsearchConfiguration: { like: search, send: ElasticsearchDestinationConfiguration,
      from: Destinations.ElasticsearchDestinationDescription }
  httpEndpointConfiguration: { like: to_http, send: HttpEndpointDestinationConfiguration,
      from: Destinations.HttpEndpointDestinationDescription }
  icebergConfiguration: { like: to_iceberg, send: IcebergDestinationConfiguration,
      from: Destinations.IcebergDestinationDescription }
  opensearchConfiguration: { like: search, send: AmazonopensearchserviceDestinationConfiguration,
      from: Destinations.AmazonopensearchserviceDestinationDescription }
  opensearchserverlessConfiguration: { like: search, send: AmazonOpenSearchServerlessDestinationConfiguration,
      from: Destinations.AmazonOpenSearchServerlessDestinationDescription }
  redshiftConfiguration: { like: to_redshift, send: RedshiftDestinationConfiguration,
      from: Destinations.RedshiftDestinationDescription }
  snowflakeConfiguration: { like: to_snowflake, send: SnowflakeDestinationConfiguration,
      from: Destinations.SnowflakeDestinationDescription }
  splunkConfiguration: { like: to_splunk, send: SplunkDestinationConfiguration,
      from: Destinations.SplunkDestinationDescription }
