kind: Stream
about: A sequence of events in a log group. The external name is the stream's name.
# Services make streams by the thousand, so an import lists none.
is: [part]
like: in_group
identity: { by: key, form: "{name}", serial: creationTime, canonical: canonical_in_group }
this: { logStreamName: "{key.name}" }
create: CreateLogStream
read: { call: DescribeLogStreams, with: { logStreamNamePrefix: "{key.name}" },
    where: "item.logStreamName = {key.name}" }
delete: DeleteLogStream
onDelete: { destroys: All its log events are deleted }
fields:
  name: { member: logStreamName }
