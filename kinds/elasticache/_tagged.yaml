# A resource that its external name names. While it is busy, AWS refuses to list its tags.
identity: { by: name }
this: { ResourceName: "{raw.ARN}" }
states: { at: Status, busy: [creating, modifying, CREATING, MODIFYING], unready: [creating, CREATING],
    deleting: [deleting, DELETING], failed: [create-failed, CREATE-FAILED] }
tags: { read: { call: ListTagsForResource, if: raw.Status = active|available|AVAILABLE }, put: AddTagsToResource,
    drop: RemoveTagsFromResource, from: tags.TagList.Tag }
rights: [iam:CreateServiceLinkedRole@elasticache.amazonaws.com]
fields: { engine: { normal: normal_lower } }
