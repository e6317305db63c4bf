kind: BucketNotification
about: Where a bucket's events go. It takes the place of what the bucket has, and deleting the object removes them all.
like: bucket_setting
create: { call: PutBucketNotificationConfiguration, shape: notification_shape_put }
read: { call: GetBucketNotificationConfiguration, gone: NoSuchBucket, list: null, pick: notification_with_switch }
update: { rewrite: { fields: [eventbridge, &targets [lambdaFunction, queue, topic]] } }
beforeDelete:
  - { if: have.eventbridge|have.lambdaFunction|have.queue|have.topic, call: PutBucketNotificationConfiguration,
      gone: NoSuchBucket, idempotent: true }
  - { release: true }
needed: [lambdaFunction.events, lambdaFunction.lambdaFunctionArn, queue.events, queue.queueArn, topic.events,
  topic.topicArn]
notLateInit: [*targets]
unset: { clear: [eventbridge, *targets] }
fields:
  eventbridge: { send: EventBridgeConfiguration, write: write_presence, from: EventBridge }
  lambdaFunction: { like: notification_target, member: CloudFunctionConfiguration }
  lambdaFunction.lambdaFunctionArn: { member: CloudFunction }
  queue: { like: notification_target, member: QueueConfiguration }
  queue.queueArn: { member: Queue }
  topic: { like: notification_target, member: TopicConfiguration }
  topic.topicArn: { member: Topic }
