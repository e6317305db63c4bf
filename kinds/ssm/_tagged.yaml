# Each kind gives its ResourceType in "this".
this: { ResourceId: "{id}" }
tags: { read: { call: ListTagsForResource, gone: InvalidResourceId }, from: tags.TagList, put: AddTagsToResource,
    drop: RemoveTagsFromResource }
