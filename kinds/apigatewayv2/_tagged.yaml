this: { resource-arn: "{have.arn}" }
tags: { put: TagResource, drop: UntagResource }
