# What an IPAM, its scopes and its pools share. Their reads have no documented filters.
like: tagged
states: { at: state, busy: [create-in-progress, modify-in-progress, isolate-in-progress, restore-in-progress],
    unready: create-in-progress, failed: [create-failed, delete-failed, isolate-complete], deleting: delete-in-progress,
    gone: delete-complete }
findByTag: { tags: tagSet }
tags: { searchable: null }
local: [cascade]
unset: { clear: [description] }
