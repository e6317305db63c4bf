# A queue that one SNS topic may send to. Its URL is published in the Secret orders-queue.
apiVersion: sqs.aws.upbound.io/v1beta1
kind: Queue
metadata:
  name: orders
spec:
  forProvider:
    region: us-east-1
    name: orders
    receiveWaitTimeSeconds: 20
  writeConnectionSecretToRef:
    namespace: crossplane-system
    name: orders-queue
---
apiVersion: sqs.aws.upbound.io/v1beta1
kind: QueuePolicy
metadata:
  name: orders
spec:
  forProvider:
    region: us-east-1
    queueUrlRef:
      name: orders
    policy: |
      {
        "Version": "2012-10-17",
        "Statement": [{
          "Effect": "Allow",
          "Principal": {"Service": "sns.amazonaws.com"},
          "Action": "sqs:SendMessage",
          "Resource": "arn:aws:sqs:us-east-1:123456789012:orders",
          "Condition": {"ArnEquals": {"aws:SourceArn": "arn:aws:sns:us-east-1:123456789012:orders"}}
        }]
      }
