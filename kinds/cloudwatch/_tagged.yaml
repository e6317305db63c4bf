tags: { read: { call: ListTagsForResource, gone: ResourceNotFoundException }, put: TagResource, drop: UntagResource }
