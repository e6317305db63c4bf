# What every sort of key has. One whose deletion is scheduled counts as gone.
identity: { by: aws, at: KeyId, pattern: "(arn:.*:key/)?(mrk-)?[0-9a-f-]{32,}", canonical: key_canonical, family: Key }
this: { KeyId: "{raw.KeyId}" }
create: { with: { BypassPolicyLockoutSafetyCheck: "{want.bypassPolicyLockoutSafetyCheck?}" } }
read: { call: DescribeKey, with: { KeyId: "{id}" }, gone: NotFoundException }
states: { at: KeyState, busy: [Creating, Updating], failed: Unavailable,
    gone: [PendingDeletion, PendingReplicaDeletion] }
reads: { policy: { call: GetKeyPolicy, with: { PolicyName: default } } }
# Keys have no name and their create takes no token, so only a tag tells which one a lost create made.
findByTag: { call: resourcegroupstaggingapi:GetResources,
    with: { ResourceTypeFilters.0: kms:key, ResourcesPerPage: 100 }, tags: Tags, at: ResourceARN }
# ListKeys does not tell one sort of key from another, so each is described.
import: { call: DescribeKey, with: { KeyId: "{id}" }, gone: NotFoundException,
    under: { call: ListKeys, with: { Limit: 1000 }, at: KeyId }, at: "", name: "{item.KeyId}" }
delete: { call: ScheduleKeyDeletion, with: { PendingWindowInDays: "{have.deletionWindowInDays?}" },
    gone: NotFoundException }
tags: { read: { call: ListResourceTags, list: Tags, if: not raw.KeyManager = AWS, pick: pick_tag },
    put: TagResource, drop: UntagResource, from: tags }
update:
  UpdateKeyDescription: [description]
  PutKeyPolicy:
    with: { PolicyName: default, BypassPolicyLockoutSafetyCheck: "{want.bypassPolicyLockoutSafetyCheck?}" }
    fields: [policy]
checks:
  - if: want.deletionWindowInDays < 7 or want.deletionWindowInDays > 30
    refuse: deletionWindowInDays is {want.deletionWindowInDays}, and must be from 7 to 30
rights: [iam:CreateServiceLinkedRole@mrk.kms.amazonaws.com]
local: [bypassPolicyLockoutSafetyCheck, deletionWindowInDays]
protects: [isEnabled, enabled]
unset: { aws: [policy, multiRegion] }
fields: { policy: { normal: normal_document, format: check_document } }
