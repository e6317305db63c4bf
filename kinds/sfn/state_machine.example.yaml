apiVersion: sfn.aws.upbound.io/v1beta2
kind: StateMachine
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    roleArn: arn:aws:iam::123456789012:role/workflow
    definition: |
      { "StartAt": "Greet", "States": { "Greet": { "Type": "Pass", "End": true } } }
---
changes:
  - definition: '{"StartAt": "Done", "States": {"Done": {"Type": "Succeed"}}}'
    roleArn: arn:aws:iam::123456789012:role/other
  - { publish: true, tracingConfiguration: { enabled: true } }
  - encryptionConfiguration: &key
      type: CUSTOMER_MANAGED_KMS_KEY
      kmsKeyId: arn:aws:kms:us-east-1:123456789012:key/11111111-1111-1111-1111-111111111111
      kmsDataKeyReusePeriodSeconds: 60
drifts:
  - definition: '{"StartAt": "Stop", "States": {"Stop": {"Type": "Fail"}}}'
start: { type: STANDARD }
immutable: { type: EXPRESS }
samples:
  - values:
      loggingConfiguration: &log
        level: ERROR
        includeExecutionData: true
        logDestination: arn:aws:logs:us-east-1:123456789012:log-group:workflow:*
    kept: [loggingConfiguration.logDestination]
  - values: { loggingConfiguration: { <<: *log, level: "OFF" } }
    kept: [loggingConfiguration.level]
  - values: { encryptionConfiguration: *key }
    kept: [encryptionConfiguration.type, encryptionConfiguration.kmsKeyId]
  - values: { encryptionConfiguration: *key }
    kept: [encryptionConfiguration.kmsDataKeyReusePeriodSeconds]
    together: true
notCleared:
  tracingConfiguration.enabled: Without it the block is empty, which leaves AWS as it is
