# Has drift noticed in seconds: EventBridge sends CloudTrail's events to a queue, which trimtab reads.
# The account needs a trail that is logging. Put your account's id in place of 123456789012, apply this, and then:
#
#   kubectl annotate providerconfig.aws.upbound.io default \
#     trimtab/change-queue=arn:aws:sqs:us-east-1:123456789012:trimtab-changes
#
# docs/change-queue.md has the rights that this needs, and how to add other regions.
apiVersion: sqs.aws.upbound.io/v1beta1
kind: Queue
metadata:
  name: trimtab-changes
spec:
  forProvider:
    region: us-east-1
    name: trimtab-changes
    # trimtab reads every resource when it starts, so an old event is of no use.
    messageRetentionSeconds: 3600
    sqsManagedSseEnabled: true
---
apiVersion: sqs.aws.upbound.io/v1beta1
kind: QueuePolicy
metadata:
  name: trimtab-changes
spec:
  forProvider:
    region: us-east-1
    queueUrlRef:
      name: trimtab-changes
    policy: |
      {
        "Version": "2012-10-17",
        "Statement": [{
          "Effect": "Allow",
          "Principal": {"Service": "events.amazonaws.com"},
          "Action": "sqs:SendMessage",
          "Resource": "arn:aws:sqs:us-east-1:123456789012:trimtab-changes",
          "Condition": {"ArnEquals": {"aws:SourceArn": "arn:aws:events:us-east-1:123456789012:rule/trimtab-changes"}}
        }]
      }
---
apiVersion: cloudwatchevents.aws.upbound.io/v1beta1
kind: Rule
metadata:
  name: trimtab-changes
spec:
  forProvider:
    region: us-east-1
    description: Successful calls that change something, for trimtab
    # The two calls that are left out are frequent, and change no configuration.
    eventPattern: |
      {
        "detail-type": ["AWS API Call via CloudTrail"],
        "detail": {
          "eventCategory": ["Management"],
          "errorCode": [{"exists": false}],
          "eventName": [{"anything-but": ["CreateLogStream", "UpdateInstanceInformation"]}]
        }
      }
---
apiVersion: cloudwatchevents.aws.upbound.io/v1beta2
kind: Target
metadata:
  name: trimtab-changes
spec:
  forProvider:
    region: us-east-1
    ruleRef:
      name: trimtab-changes
    targetId: queue
    arn: arn:aws:sqs:us-east-1:123456789012:trimtab-changes
