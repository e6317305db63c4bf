# A transit gateway, or a part of one that has an id of its own. Most of their reads have no documented filter for
# tags, so a kind names its listing in findByTag.
like: tagged
identity: { by: aws }
findByTag: { tags: tagSet }
states: { at: state, busy: [pending, modifying], deleting: deleting, gone: deleted, unready: pending }
