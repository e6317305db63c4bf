tags: { read: ListTagsForResource, from: tags.Items.Tag, put: TagResource, drop: UntagResource,
    createParam: Tags.Items.Tag, putParam: Items.Tag, dropParam: Items.Key }
