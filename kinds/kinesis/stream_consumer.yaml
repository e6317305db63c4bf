kind: StreamConsumer
about: A reader of a stream with throughput of its own. The external name is its ARN.
is: [disposable, coexists]
identity: { by: aws, at: ConsumerARN, pattern: "arn:[^:]+:kinesis:[^:]+:[0-9]+:stream/[^/]+/consumer/[^/]+" }
gone: ResourceNotFoundException
this: { ConsumerARN: "{id}", ResourceARN: "{id}" }
create: { call: RegisterStreamConsumer, id: "{reply.Consumer.ConsumerARN}", taken: ResourceInUseException }
read: DescribeStreamConsumer
states: { at: ConsumerStatus, busy: CREATING, unready: CREATING, deleting: DELETING }
findByKey: { call: ListStreamConsumers, with: { StreamARN: "{key.streamArn}" }, gone: ResourceNotFoundException,
    where: "item.ConsumerName = {key.name}" }
import: { under: Stream, call: ListStreamConsumers,
    with: { StreamARN: "arn:{partition}:kinesis:{region}:{account}:stream/{id}" },
    gone: ResourceNotFoundException, at: ConsumerARN }
delete: DeregisterStreamConsumer
tags: { read: ListTagsForResource, put: TagResource, drop: UntagResource }
key: [name, streamArn]
keyFields: { needed: true, immutable: true }
fields:
  name: { member: ConsumerName }
  arn: { text: "{id}" }
  creationTimestamp: { from: ConsumerCreationTimestamp }
