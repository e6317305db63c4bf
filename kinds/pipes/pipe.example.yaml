apiVersion: pipes.aws.upbound.io/v1beta1
kind: Pipe
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    roleArnRef: { name: plumber }
    source: arn:aws:sqs:us-east-1:123456789012:orders
    target: arn:aws:sqs:us-east-1:123456789012:audit
---
needs:
  plumber: iam/role
  other: iam/role
changes:
  - { description: Audits orders, desiredState: STOPPED, roleArn: "${other.arn}",
      target: "arn:aws:sqs:us-east-1:123456789012:review" }
  - enrichment: &function arn:aws:lambda:us-east-1:123456789012:function:lookup
    kmsKeyIdentifier: arn:aws:kms:us-east-1:123456789012:key/00000000-0000-4000-8000-000000000001
    sourceParameters: { sqsQueueParameters: &batch { batchSize: 5, maximumBatchingWindowInSeconds: 20 } }
drifts:
  - desiredState: RUNNING
immutable: { source: "arn:aws:sqs:us-east-1:123456789012:refunds" }
samples:
  - values:
      sourceParameters: { filterCriteria: { filter: [{ pattern: '{"body": {"total": [{"numeric": [">", 100]}]}}' }] } }
      targetParameters: { inputTemplate: <$.body>, sqsQueueParameters: { messageGroupId: orders,
          messageDeduplicationId: $.id } }
      logConfiguration:
        level: INFO
        includeExecutionData: [ALL]
        cloudwatchLogsLogDestination: { logGroupArn: "arn:aws:logs:us-east-1:123456789012:log-group:pipes" }
        firehoseLogDestination: { deliveryStreamArn: "arn:aws:firehose:us-east-1:123456789012:deliverystream/pipes" }
        s3LogDestination: { bucketName: pipes, bucketOwner: "123456789012", prefix: orders/, outputFormat: json }
  - beside: { enrichment: &api "arn:aws:execute-api:us-east-1:123456789012:a1b2c3/live/POST/*", target: *api }
    together: true
    values:
      enrichmentParameters:
        inputTemplate: <$.body>
        httpParameters: &http { headerParameters: { Shop: one }, pathParameterValues: [orders],
            queryStringParameters: { v: "2" } }
      targetParameters: { httpParameters: *http }
  - beside: { target: *function }
    values: { targetParameters: { lambdaFunctionParameters: { invocationType: FIRE_AND_FORGET } } }
  - beside: { target: "arn:aws:states:us-east-1:123456789012:stateMachine:bill" }
    values: { targetParameters: { stepFunctionStateMachineParameters: { invocationType: FIRE_AND_FORGET } } }
  - beside: { target: "arn:aws:kinesis:us-east-1:123456789012:stream/audit" }
    values: { targetParameters: { kinesisStreamParameters: { partitionKey: $.id } } }
  - beside: { target: "arn:aws:logs:us-east-1:123456789012:log-group:audit" }
    together: true
    values: { targetParameters: { cloudwatchLogsParameters: { logStreamName: orders, timestamp: $.at } } }
  - beside: { target: "arn:aws:events:us-east-1:123456789012:event-bus/audit" }
    together: true
    values:
      targetParameters:
        eventbridgeEventBusParameters: { source: shop, detailType: Order, resources: [*function], time: $.at,
            endpointId: a1.veo }
  - beside: { target: "arn:aws:sagemaker:us-east-1:123456789012:pipeline/fraud" }
    values: { targetParameters: { sagemakerPipelineParameters: { pipelineParameter: [{ name: depth, value: "2" }] } } }
  - beside: { target: "arn:aws:redshift:us-east-1:123456789012:cluster:sales" }
    together: true
    values:
      targetParameters:
        redshiftDataParameters: { database: sales, dbUser: loader, sqls: [CALL load()], statementName: load,
            withEvent: true,
            secretManagerArn: &secret "arn:aws:secretsmanager:us-east-1:123456789012:secret:one-a1b2c3" }
  - beside: { target: "arn:aws:batch:us-east-1:123456789012:job-queue/jobs" }
    together: true
    values:
      targetParameters:
        batchJobParameters:
          jobDefinition: bill
          jobName: bill
          parameters: { depth: "2" }
          arrayProperties: { size: 2 }
          retryStrategy: { attempts: 3 }
          dependsOn: [{ jobId: first, type: SEQUENTIAL }]
          containerOverrides:
            <<: &container { command: [bill], environment: [{ name: STAGE, value: test }],
                resourceRequirement: [{ type: GPU, value: "1" }] }
            instanceType: m5.large
  - beside: { target: "arn:aws:ecs:us-east-1:123456789012:cluster/jobs" }
    together: true
    values:
      targetParameters:
        ecsTaskParameters:
          taskDefinitionArn: arn:aws:ecs:us-east-1:123456789012:task-definition/bill:1
          taskCount: 2
          launchType: FARGATE
          platformVersion: 1.4.0
          group: billing
          referenceId: orders
          capacityProviderStrategy: [{ capacityProvider: FARGATE, base: 1, weight: 2 }]
          networkConfiguration:
            awsVpcConfiguration: { subnets: [subnet-0123abcd], securityGroups: [sg-0123abcd], assignPublicIp: ENABLED }
          placementStrategy: [{ type: spread, field: instanceId }]
          placementConstraint: [{ type: memberOf, expression: "attribute:ecs.os-type == linux" }]
          enableEcsManagedTags: true
          enableExecuteCommand: true
          propagateTags: TASK_DEFINITION
          tags: { team: billing }
          overrides:
            containerOverride: [{ <<: *container, name: bill, cpu: 256, memory: 512, memoryReservation: 256,
                environmentFile: [{ type: s3, value: "arn:aws:s3:::settings/bill.env" }] }]
            cpu: "512"
            memory: "1024"
            ephemeralStorage: { sizeInGib: 30 }
            executionRoleArn: ${other.arn}
            taskRoleArn: ${other.arn}
            inferenceAcceleratorOverride: [{ deviceName: one, deviceType: eia2.medium }]
  - made:
      source: arn:aws:kinesis:us-east-1:123456789012:stream/orders
      sourceParameters:
        kinesisStreamParameters: { startingPosition: AT_TIMESTAMP, startingPositionTimestamp: "2026-01-01T00:00:00Z" }
    kept: &sources [sourceParameters, "sourceParameters.*Parameters"]
    values:
      sourceParameters:
        kinesisStreamParameters: &shards { <<: *batch, maximumRecordAgeInSeconds: 600, maximumRetryAttempts: 3,
            parallelizationFactor: 2, onPartialBatchItemFailure: AUTOMATIC_BISECT,
            deadLetterConfig: { arn: "arn:aws:sqs:us-east-1:123456789012:lost" } }
  - made:
      source: arn:aws:dynamodb:us-east-1:123456789012:table/orders/stream/2026-01-01T00:00:00.000
      sourceParameters: { dynamodbStreamParameters: { startingPosition: LATEST } }
    kept: *sources
    together: true
    values: { sourceParameters: { dynamodbStreamParameters: *shards } }
  - made:
      source: arn:aws:mq:us-east-1:123456789012:broker:orders:b-0123
      sourceParameters: { activemqBrokerParameters: &broker { queueName: orders, credentials: { basicAuth: *secret } } }
    kept: *sources
    values:
      sourceParameters:
        activemqBrokerParameters: &rotated { <<: *batch,
            credentials: { basicAuth: "arn:aws:secretsmanager:us-east-1:123456789012:secret:two-a1b2c3" } }
  - made:
      source: arn:aws:mq:us-east-1:123456789012:broker:orders:b-4567
      sourceParameters: { rabbitmqBrokerParameters: { <<: *broker, virtualHost: shop } }
    kept: *sources
    values: { sourceParameters: { rabbitmqBrokerParameters: *rotated } }
  - made:
      source: arn:aws:kafka:us-east-1:123456789012:cluster/orders/0123
      sourceParameters: { managedStreamingKafkaParameters: &topic { topicName: orders, consumerGroupId: audit } }
    kept: *sources
    together: true
    values: { sourceParameters: { managedStreamingKafkaParameters: { <<: *batch,
        credentials: { saslScram512Auth: *secret } } } }
  - made:
      source: smk://kafka.example.com:9092
      sourceParameters: { selfManagedKafkaParameters: { <<: *topic,
          additionalBootstrapServers: ["other.example.com:9092"] } }
    kept: *sources
    together: true
    values:
      sourceParameters:
        selfManagedKafkaParameters: { <<: *batch, credentials: { basicAuth: *secret }, serverRootCaCertificate: *secret,
            vpc: { subnets: [subnet-0123abcd], securityGroups: [sg-0123abcd] } }
notChanged:
  "*.clientCertificateTlsAuth *.saslScram256Auth *.selfManagedKafkaParameters.credentials.saslScram512Auth": &one
    AWS takes one sort of credentials at a time, and a sample has another
notCleared:
  "*.clientCertificateTlsAuth *.saslScram256Auth *.selfManagedKafkaParameters.credentials.saslScram512Auth": *one
  "sourceParameters.*Parameters": A source's block has fields that a pipe cannot lose
