# Users in groups. IAM has no resource for that, so the object takes its parent as it is, and updates do the work.
is: [disposable, part]
identity: { by: aws, pattern: ".+" }
gone: NoSuchEntity
afterUpdate: note_members
keyFields: { needed: true, immutable: true, normal: normal_lower }
notLateInit: [users, groups]
unset: { clear: [users, groups] }
