# What CloudFront gives an id, and changes or deletes only against its ETag.
identity: { by: aws, at: Id, pattern: "[A-Z0-9]{10,24}" }
this: { Id: "{id}" }
lock: { from: ETag, send: If-Match, stale: [PreconditionFailed, InvalidIfMatchVersion] }
read: { list: null }
create: { id: "{reply.Id}" }
unset: { clear: [comment] }
fields: { comment: { otherwise: "" } }
