this: { ResourceArn: "{raw.Arn}" }
gone: ResourceNotFoundException
create: { token: CreatorRequestId }
findByTag: { at: Id }
tags: { read: { call: ListTagsForResource }, put: TagResource, drop: UntagResource }
