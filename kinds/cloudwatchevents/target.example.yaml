apiVersion: cloudwatchevents.aws.upbound.io/v1beta2
kind: Target
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    ruleRef: { name: large }
    targetId: audit
    arn: arn:aws:sqs:us-east-1:123456789012:audit
---
needs:
  large: cloudwatchevents/rule
  sender: iam/role
changes:
  - { arn: "arn:aws:sqs:us-east-1:123456789012:review", roleArn: "${sender.arn}", input: '{"large": true}' }
  - { input: null, inputPath: $.detail }
  - { inputPath: null, inputTransformer: { inputTemplate: '"An order"' } }
drifts:
  - arn: arn:aws:sqs:us-east-1:123456789012:other
samples:
  - values: { input: '{"large": true}' }
  - values: { inputPath: $.detail }
  - values:
      inputTransformer: { inputPaths: { total: $.detail.total }, inputTemplate: '"An order of <total>"' }
      deadLetterConfig: { arn: "arn:aws:sqs:us-east-1:123456789012:lost" }
      retryPolicy: { maximumEventAgeInSeconds: 600, maximumRetryAttempts: 3 }
  - beside: { arn: "arn:aws:sqs:us-east-1:123456789012:audit.fifo" }
    values: { sqsTarget: { messageGroupId: orders } }
  - beside: { arn: "arn:aws:kinesis:us-east-1:123456789012:stream/orders" }
    values: { kinesisTarget: { partitionKeyPath: $.id } }
  - beside: { arn: "arn:aws:appsync:us-east-1:123456789012:endpoints/graphql-api/shop" }
    values: { appsyncTarget: { graphqlOperation: "mutation Add { add { id } }" } }
  - beside: { arn: "arn:aws:batch:us-east-1:123456789012:job-queue/jobs" }
    values: { batchTarget: { jobDefinition: bill, jobName: bill, arraySize: 2, jobAttempts: 3 } }
  - beside: { arn: "arn:aws:execute-api:us-east-1:123456789012:a1b2c3/live/POST/*" }
    values: { httpTarget: { headerParameters: { Shop: one }, pathParameterValues: [orders],
        queryStringParameters: { v: "2" } } }
  - beside: { arn: "arn:aws:ssm:us-east-1:123456789012:document/restock" }
    values: { runCommandTargets: [{ key: "tag:Role", values: [till] }] }
  - beside: { arn: "arn:aws:sagemaker:us-east-1:123456789012:pipeline/fraud" }
    values: { sagemakerPipelineTarget: { pipelineParameterList: [{ name: depth, value: "2" }] } }
  - beside: { arn: "arn:aws:redshift:us-east-1:123456789012:cluster:sales" }
    values:
      redshiftTarget: { database: sales, dbUser: loader, sql: CALL load(), statementName: load, withEvent: true,
          secretsManagerArn: "arn:aws:secretsmanager:us-east-1:123456789012:secret:loader-a1b2c3" }
  - beside: { arn: "arn:aws:ecs:us-east-1:123456789012:cluster/jobs" }
    together: true
    values:
      ecsTarget:
        taskDefinitionArn: arn:aws:ecs:us-east-1:123456789012:task-definition/bill:1
        taskCount: 2
        launchType: FARGATE
        platformVersion: 1.4.0
        group: billing
        capacityProviderStrategy: [{ capacityProvider: FARGATE, base: 1, weight: 2 }]
        networkConfiguration: { subnets: [subnet-0123abcd], securityGroups: [sg-0123abcd], assignPublicIp: true }
        orderedPlacementStrategy: [{ type: spread, field: instanceId }]
        placementConstraint: [{ type: memberOf, expression: "attribute:ecs.os-type == linux" }]
        enableEcsManagedTags: true
        enableExecuteCommand: true
        propagateTags: TASK_DEFINITION
        tags: { team: billing }
immutable: { targetId: review }
replaced: true
importName: default/large/audit
