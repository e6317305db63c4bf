# A resource in its own right. Lists may leave the tags out, so each is read by itself.
identity: { by: aws, at: id, pattern: "[a-z0-9]{6,10}" }
this: { resource_arn: "{have.arn}" }
gone: NotFoundException
create: { id: "{reply.id}" }
read: { list: null }
delete: { idempotent: true }
tags: { put: TagResource, drop: UntagResource }
