apiVersion: cloudwatch.aws.upbound.io/v1beta2
kind: CompositeAlarm
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    alarmRule: ALARM(errors)
---
needs:
  errors: cloudwatch/metric_alarm
  deploying: cloudwatch/metric_alarm
changes:
  - { alarmRule: ALARM(errors) AND NOT ALARM(deploying), alarmDescription: Down, actionsEnabled: false }
  - alarmActions: [&topic "arn:aws:sns:us-east-1:123456789012:pager"]
    okActions: [*topic]
    insufficientDataActions: [*topic]
  - actionsSuppressor: &suppressor { alarm: deploying, waitPeriod: 0, extensionPeriod: 60 }
  - actionsSuppressor: { waitPeriod: 30 }
drifts:
  - { alarmRule: OK(errors), alarmActions: [] }
samples:
  - values: { actionsSuppressor: *suppressor }
