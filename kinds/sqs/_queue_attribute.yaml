# One attribute of a queue, which an empty value removes.
like: [setting, queue_url]
is: [disposable]
identity: { form: "{queueUrl}" }
this: { QueueUrl: "{key.queueUrl}" }
create: SetQueueAttributes
delete: { call: SetQueueAttributes, idempotent: true }
fields: { queueUrl: { text: "{key.queueUrl}" } }
