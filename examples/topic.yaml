# A topic whose paid orders go to a queue. Delivery also needs a policy on the queue, as in queue.yaml.
apiVersion: sns.aws.upbound.io/v1beta1
kind: Topic
metadata:
  name: orders
spec:
  forProvider:
    region: us-east-1
---
apiVersion: sqs.aws.upbound.io/v1beta1
kind: Queue
metadata:
  name: paid-orders
spec:
  forProvider:
    region: us-east-1
    name: paid-orders
---
apiVersion: sns.aws.upbound.io/v1beta1
kind: TopicSubscription
metadata:
  name: paid-orders
spec:
  forProvider:
    region: us-east-1
    topicArnRef:
      name: orders
    protocol: sqs
    endpointRef:
      name: paid-orders
    rawMessageDelivery: true
    filterPolicy: '{"state": ["paid"]}'
