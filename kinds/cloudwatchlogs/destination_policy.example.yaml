apiVersion: cloudwatchlogs.aws.upbound.io/v1beta1
kind: DestinationPolicy
metadata:
  name: example
  annotations: { crossplane.io/external-name: example }
spec:
  forProvider:
    region: us-east-1
    forceUpdate: true
    accessPolicy: >-
      {"Version": "2012-10-17", "Statement": [{"Effect": "Allow", "Principal": {"AWS": "210987654321"},
      "Action": "logs:PutSubscriptionFilter", "Resource": "arn:aws:logs:us-east-1:123456789012:destination:example"}]}
---
needs:
  destination: { call: "logs:PutDestination", with: { destinationName: example,
      roleArn: "arn:aws:iam::123456789012:role/writer", targetArn: "arn:aws:kinesis:us-east-1:123456789012:stream/logs" } }
changes:
  - accessPolicy: >-
      {"Version": "2012-10-17", "Statement": [{"Effect": "Allow", "Principal": {"AWS": "111122223333"},
      "Action": "logs:PutSubscriptionFilter", "Resource": "arn:aws:logs:us-east-1:123456789012:destination:example"}]}
drifts:
  - accessPolicy: >-
      {"Version": "2012-10-17", "Statement": [{"Effect": "Allow", "Principal": "*", "Action": "logs:*", "Resource": "*"}]}
remains: AWS has no call that removes it
skip:
  namesake: The external name is the user's own choice of a destination
