apiVersion: cloudwatchevents.aws.upbound.io/v1beta1
kind: Rule
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    description: Large orders
    eventPattern: '{"source": ["shop"], "detail": {"total": [{"numeric": [">", 100]}]}}'
---
needs:
  sender: iam/role
  orders: cloudwatchevents/bus
start:
  scheduleExpression: rate(1 hour)
changes:
  - { description: All orders, eventPattern: '{"source": ["shop"]}', roleArn: "${sender.arn}", scheduleExpression: rate(2 hours) }
  - isEnabled: false
  - { isEnabled: null, state: ENABLED_WITH_ALL_CLOUDTRAIL_MANAGEMENT_EVENTS }
drifts:
  - state: DISABLED
samples:
  - values: { scheduleExpression: rate(1 day) }
  - values: { eventPattern: '{"source": ["till"]}' }
