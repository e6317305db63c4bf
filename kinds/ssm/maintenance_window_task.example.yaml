apiVersion: ssm.aws.upbound.io/v1beta2
kind: MaintenanceWindowTask
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    windowIdRef: { name: weekly }
    taskType: RUN_COMMAND
    taskArn: AWS-RunPatchBaseline
    targets: [{ key: InstanceIds, values: [i-0123456789abcdef0] }]
    maxConcurrency: "2"
    maxErrors: "1"
---
needs:
  weekly: ssm/maintenance_window
  monthly: ssm/maintenance_window
changes:
  - { name: patch, description: Patches, priority: 5, cutoffBehavior: CANCEL_TASK, maxConcurrency: 50%, maxErrors: "0" }
  - taskArn: AWS-RunShellScript
    serviceRoleArn: &role arn:aws:iam::123456789012:role/window
    targets: [{ key: WindowTargetIds, values: [0a1b2c3d-0000-4000-8000-000000000000] }]
drifts:
  - priority: 9
samples:
  - values:
      taskInvocationParameters:
        runCommandParameters:
          comment: Weekly
          parameter: [{ name: Operation, values: [Install] }, { name: RebootOption, values: [NoReboot] }]
          documentVersion: $LATEST
          documentHash: abc
          documentHashType: Sha256
          timeoutSeconds: 600
          outputS3Bucket: output
          outputS3KeyPrefix: patches/
          serviceRoleArn: *role
          cloudwatchConfig: { cloudwatchOutputEnabled: true, cloudwatchLogGroupName: patches }
          notificationConfig: { notificationArn: "arn:aws:sns:us-east-1:123456789012:runs",
              notificationEvents: [Failed],
            notificationType: Command }
  - made: { taskType: AUTOMATION, taskArn: AWS-RestartEC2Instance }
    values:
      taskInvocationParameters:
        automationParameters: { documentVersion: "1", parameter: [{ name: InstanceId, values: [i-0123456789abcdef0] }] }
  - made: { taskType: LAMBDA, taskArn: "arn:aws:lambda:us-east-1:123456789012:function:tidy" }
    values: { taskInvocationParameters: { lambdaParameters: { clientContext: e30=, qualifier: live } } }
  - made: { taskType: STEP_FUNCTIONS, taskArn: "arn:aws:states:us-east-1:123456789012:stateMachine:tidy" }
    values: { taskInvocationParameters: { stepFunctionsParameters: { name: tidy } } }
immutable: { windowId: "${monthly.id}" }
replaced: true
importFields: [windowId]
notCleared:
  targets: A command needs them; test_ssm.py takes them from a function
skip:
  namesake: Two can exist side by side
