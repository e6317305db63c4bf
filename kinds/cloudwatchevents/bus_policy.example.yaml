apiVersion: cloudwatchevents.aws.upbound.io/v1beta1
kind: BusPolicy
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    eventBusNameRef: { name: orders }
    policy: '{"Version": "2012-10-17", "Statement": [{"Sid": "shop", "Effect": "Allow", "Principal": {"AWS": "arn:aws:iam::111111111111:root"}, "Action": "events:PutEvents", "Resource": "*"}]}'
---
needs:
  orders: cloudwatchevents/bus
  refunds: cloudwatchevents/bus
changes:
  - policy: '{"Version": "2012-10-17", "Statement": [{"Sid": "shop", "Effect": "Allow", "Principal": {"AWS": "arn:aws:iam::222222222222:root"}, "Action": "events:PutEvents", "Resource": "*"}]}'
drifts:
  - policy: '{"Version": "2012-10-17", "Statement": [{"Sid": "shop", "Effect": "Allow", "Principal": {"AWS": "arn:aws:iam::333333333333:root"}, "Action": "events:PutEvents", "Resource": "*"}]}'
immutable: { eventBusName: refunds }
replaced: true
skip:
  namesake: A parent's setting needs no proof
