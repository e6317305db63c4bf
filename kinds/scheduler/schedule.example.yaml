apiVersion: scheduler.aws.upbound.io/v1beta2
kind: Schedule
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    name: nightly
    scheduleExpression: rate(1 day)
    flexibleTimeWindow: { mode: "OFF" }
    target:
      arn: arn:aws:sqs:us-east-1:123456789012:jobs
      roleArn: arn:aws:iam::123456789012:role/scheduler
---
changes:
  - { scheduleExpression: "cron(0 8 * * ? *)", scheduleExpressionTimezone: Europe/Paris, description: Reports }
  - { startDate: "2090-01-01T00:00:00Z", endDate: "2091-01-01T00:00:00Z", state: DISABLED }
  - actionAfterCompletion: DELETE
  - kmsKeyArn: arn:aws:kms:us-east-1:123456789012:key/11111111-1111-1111-1111-111111111111
  - flexibleTimeWindow: &window { mode: FLEXIBLE, maximumWindowInMinutes: 15 }
  - target: { arn: "arn:aws:sqs:us-east-1:123456789012:other", roleArn: "arn:aws:iam::123456789012:role/other" }
drifts:
  - { state: ENABLED, scheduleExpression: rate(1 minute) }
immutable: { name: daily }
replaced: true
samples:
  - values: { flexibleTimeWindow: *window }
    kept: [flexibleTimeWindow.maximumWindowInMinutes]
  - values:
      target:
        input: '{"job": "report"}'
        deadLetterConfig: { arn: "arn:aws:sqs:us-east-1:123456789012:failed" }
        retryPolicy: { maximumEventAgeInSeconds: 600, maximumRetryAttempts: 3 }
        sqsParameters: { messageGroupId: reports }
  - beside: { target: { arn: "arn:aws:events:us-east-1:123456789012:event-bus/default" } }
    values: { target: { eventbridgeParameters: { source: shop, detailType: Report } } }
  - beside: { target: { arn: "arn:aws:kinesis:us-east-1:123456789012:stream/jobs" } }
    values: { target: { kinesisParameters: { partitionKey: reports } } }
  - beside: { target: { arn: "arn:aws:sagemaker:us-east-1:123456789012:pipeline/train" } }
    values: { target: { sagemakerPipelineParameters: { pipelineParameter: [{ name: epochs, value: "3" }] } } }
  - beside: { target: { arn: "arn:aws:ecs:us-east-1:123456789012:cluster/jobs" } }
    values:
      target:
        ecsParameters:
          taskDefinitionArn: arn:aws:ecs:us-east-1:123456789012:task-definition/report:1
          taskCount: 2
          launchType: FARGATE
          platformVersion: 1.4.0
          capacityProviderStrategy: [{ capacityProvider: FARGATE_SPOT, base: 1, weight: 2 }]
          networkConfiguration: { subnets: [subnet-1], securityGroups: [sg-1], assignPublicIp: true }
          placementConstraints: [{ type: memberOf, expression: "attribute:ecs.os-type == linux" }]
          placementStrategy: [{ type: binpack, field: memory }]
          group: reports
          referenceId: nightly
          enableExecuteCommand: true
          enableEcsManagedTags: true
          propagateTags: TASK_DEFINITION
          tags: { team: data, stage: test }
notCleared:
  flexibleTimeWindow.maximumWindowInMinutes: It goes only with the mode FLEXIBLE
