apiVersion: secretsmanager.aws.upbound.io/v1beta2
kind: SecretRotation
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    secretIdRef: { name: first }
    rotationLambdaArn: arn:aws:lambda:us-east-1:123456789012:function:rotate
    rotationRules: { automaticallyAfterDays: 30 }
    rotateImmediately: false
---
needs:
  first: { example: secretsmanager/secret, with: { name: first } }
  second: { example: secretsmanager/secret, with: { name: second } }
changes:
  - rotationRules: { automaticallyAfterDays: 7 }
  - rotationRules: { automaticallyAfterDays: null, scheduleExpression: rate(10 days), duration: 3h }
  - rotationLambdaArn: arn:aws:lambda:us-east-1:123456789012:function:other
drifts:
  - rotationRules: { scheduleExpression: rate(90 days) }
immutable: { secretId: "${second.arn}" }
replaced: true
samples:
  - beside: { rotationRules: { automaticallyAfterDays: null, scheduleExpression: rate(10 days) } }
    values: { rotationRules: { duration: 2h } }
notCleared:
  rotationRules.automaticallyAfterDays rotationRules.scheduleExpression: A schedule needs one of them
skip:
  namesake: A parent's setting needs no proof
