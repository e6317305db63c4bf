# A resource that its external name names, and whose tags take a read of their own.
identity: { by: name, pattern: "[a-z][a-z0-9-]*" }
tags: { read: ListTagsForResource, put: AddTagsToResource, drop: RemoveTagsFromResource }
