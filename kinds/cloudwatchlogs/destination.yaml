kind: Destination
about: A Kinesis or Firehose stream to which other accounts can send their logs. Its name in AWS is the external name.
is: [checkFirst]
identity: { by: name, at: destinationName }
this: { destinationName: "{id}", resourceArn: "{raw.arn}" }
gone: ResourceNotFoundException
create: PutDestination
read: { call: DescribeDestinations, where: "item.destinationName = {id}" }
import: { at: destinationName }
delete: DeleteDestination
onDelete: noData
# AWS's test of the target fails in a create that has tags.
tags: { read: ListTagsForResource, put: TagResource, drop: UntagResource, createParam: null }
update: { PutDestination: { together: true, fields: [targetArn, roleArn] } }
rights: [iam:PassRole@logs.amazonaws.com]
needed: [targetArn, roleArn]
