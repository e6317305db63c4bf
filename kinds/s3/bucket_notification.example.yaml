apiVersion: s3.aws.upbound.io/v1beta1
kind: BucketNotification
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    bucketRef: { name: assets }
    queue: [{ queueArnRef: { name: uploads }, events: ["s3:ObjectCreated:*"] }]
---
needs:
  assets: s3/bucket
  uploads: { example: sqs/queue, with: { name: uploads, fifoQueue: null } }
  others: { example: sqs/queue, with: { name: others, fifoQueue: null } }
  news: { call: "sns:CreateTopic", with: { Name: news } }
changes:
  - queue: [{ id: gone, queueArn: "${others.arn}", events: ["s3:ObjectRemoved:*"] }]
drifts:
  - queue: [{ id: gone, queueArn: "${uploads.arn}", events: ["s3:ObjectRemoved:*"] }]
samples:
  - values:
      queue: [{ queueArn: "${uploads.arn}", events: ["s3:ObjectCreated:*"], filterPrefix: in/, filterSuffix: .log }]
      topic:
        - { id: news, topicArn: "${news.TopicArn}", events: ["s3:ObjectRemoved:*"], filterPrefix: a, filterSuffix: b }
      lambdaFunction:
        - { id: restored, lambdaFunctionArn: "arn:aws:lambda:us-east-1:123456789012:function:restored",
            events: ["s3:ObjectRestore:Post"], filterPrefix: c, filterSuffix: d }
remains: A bucket has an empty one
immutable: { bucket: other }
skip:
  namesake: A parent's setting needs no proof
