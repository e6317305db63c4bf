kind: Topic
about: A topic that messages are published to. The external name is its name.
identity: { by: name, nameIn: after_colon }
this: { TopicArn: "arn:{partition}:sns:{region}:{account}:{id}",
    ResourceArn: "arn:{partition}:sns:{region}:{account}:{id}" }
create: { call: CreateTopic, with: { Name: "{id}" }, shape: shape_create, takesAll: true }
read: { call: GetTopicAttributes, gone: NotFound, list: null, pick: pick_attributes }
import: { call: ListTopics, add: add_name }
delete: { call: DeleteTopic, gone: NotFound, idempotent: true }
tags: { read: ListTagsForResource, put: TagResource, drop: UntagResource, from: tags.Tags }
update:
  SetTopicAttributes:
    shape: shape_update
    fields: [displayName, contentBasedDeduplication, fifoThroughputScope, archivePolicy, policy, deliveryPolicy,
      kmsMasterKeyId, signatureVersion, tracingConfig, applicationFailureFeedbackRoleArn,
      applicationSuccessFeedbackRoleArn, applicationSuccessFeedbackSampleRate, firehoseFailureFeedbackRoleArn,
      firehoseSuccessFeedbackRoleArn, firehoseSuccessFeedbackSampleRate, httpFailureFeedbackRoleArn,
      httpSuccessFeedbackRoleArn, httpSuccessFeedbackSampleRate, lambdaFailureFeedbackRoleArn,
      lambdaSuccessFeedbackRoleArn, lambdaSuccessFeedbackSampleRate, sqsFailureFeedbackRoleArn,
      sqsSuccessFeedbackRoleArn, sqsSuccessFeedbackSampleRate]
onDelete: { destroys: "Its subscriptions are deleted, whoever made them" }
onChange: { fields: archivePolicy, if: old and not new, destroys: Removing it deletes the archived messages }
connection: { arn: "{have.arn}" }
rights: [iam:PassRole@sns.amazonaws.com]
immutable: [fifoTopic]
notLateInit: [policy]
drastic: [policy]
unset:
  clear: [displayName, fifoTopic, contentBasedDeduplication, archivePolicy, policy, deliveryPolicy, kmsMasterKeyId,
    applicationFailureFeedbackRoleArn, applicationSuccessFeedbackRoleArn, applicationSuccessFeedbackSampleRate,
    firehoseFailureFeedbackRoleArn, firehoseSuccessFeedbackRoleArn, firehoseSuccessFeedbackSampleRate,
    httpFailureFeedbackRoleArn, httpSuccessFeedbackRoleArn, httpSuccessFeedbackSampleRate, lambdaFailureFeedbackRoleArn,
    lambdaSuccessFeedbackRoleArn, lambdaSuccessFeedbackSampleRate, sqsFailureFeedbackRoleArn, sqsSuccessFeedbackRoleArn,
    sqsSuccessFeedbackSampleRate]
  aws: [fifoThroughputScope, signatureVersion, tracingConfig]
fields:
  id: { text: null, from: TopicArn }
  arn: { from: TopicArn }
  fifoTopic: { otherwise: false }
  fifoThroughputScope signatureVersion tracingConfig: { normal: normal_unreported }
  archivePolicy: { normal: normal_json, format: check_removable_document }
  policy: { write: write_policy, same: same_policy, format: check_removable_document }
  deliveryPolicy: { normal: normal_delivery, format: check_removable_document }
  kmsMasterKeyId: { normal: normal_kms_key }
  httpFailureFeedbackRoleArn: { member: HTTPFailureFeedbackRoleArn }
  httpSuccessFeedbackRoleArn: { member: HTTPSuccessFeedbackRoleArn }
  httpSuccessFeedbackSampleRate: { member: HTTPSuccessFeedbackSampleRate }
  sqsFailureFeedbackRoleArn: { member: SQSFailureFeedbackRoleArn }
  sqsSuccessFeedbackRoleArn: { member: SQSSuccessFeedbackRoleArn }
  sqsSuccessFeedbackSampleRate: { member: SQSSuccessFeedbackSampleRate }
