# A resource whose id is its ARN.
identity: { by: aws }
this: { resourceArn: "{id}" }
gone: NotFoundException
tags: { put: TagResource, drop: UntagResource }
fields: { arn: { text: "{id}" } }
