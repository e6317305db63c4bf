apiVersion: cloudwatchevents.aws.upbound.io/v1beta2
kind: Permission
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    eventBusNameRef: { name: orders }
    statementId: shop
    principal: "111111111111"
---
needs:
  orders: cloudwatchevents/bus
changes:
  - principal: "222222222222"
  - { principal: "*", condition: { key: "aws:PrincipalOrgID", type: StringEquals, value: o-0123456789 } }
drifts:
  - condition: { value: o-9876543210 }
samples:
  - values: { condition: { key: "aws:PrincipalOrgID", type: StringEquals, value: o-0123456789 } }
immutable: { statementId: till }
replaced: true
notChanged:
  action: The call takes only events:PutEvents
notCleared:
  action: The call takes only events:PutEvents
