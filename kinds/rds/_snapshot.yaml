# What the three kinds of snapshot share.
states: { at: Status, busy: &making [creating, copying, pending], unready: *making, deleting: deleting,
    failed: [failed, incompatible-restore, incompatible-parameters] }
read: { batch: "Filters.Filter[].0.Values.Value[]", most: 50 }
onDelete: { destroys: The snapshot is deleted }
reads: { sharing: { dispensable: true } }
tags: { put: AddTagsToResource, drop: RemoveTagsFromResource }
# A new snapshot must not go to the accounts that an earlier one was shared with by hand.
notLateInit: [sharedAccounts]
volatile: [sharedAccounts]
unset: { clear: [sharedAccounts] }
