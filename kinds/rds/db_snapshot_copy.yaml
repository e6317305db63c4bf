kind: DBSnapshotCopy
about: A copy of an instance's snapshot, which may be another region's or account's. The external name is the copy's.
like: instance_snapshot
is: [part]
identity: { by: key, form: "{targetDbSnapshotIdentifier}" }
create: CopyDBSnapshot
checks:
  - { if: "want.targetDbSnapshotIdentifier = *[A-Z]*", refuse: targetDbSnapshotIdentifier must be in lower case }
beforeCreate:
  - if: want.destinationRegion and not want.destinationRegion = {region}
    refuse: "a copy is made in its object's region: set region to {want.destinationRegion}, or remove destinationRegion"
rights: [CrossRegionCommunication, kms:DescribeKey, kms:CreateGrant]
needed: [sourceDbSnapshotIdentifier, targetDbSnapshotIdentifier]
immutable: [sourceDbSnapshotIdentifier, targetDbSnapshotIdentifier, kmsKeyId, optionGroupName, copyTags,
  targetCustomAvailabilityZone]
# AWS reports the source only of a copy from another region or account.
unreadable: [sourceDbSnapshotIdentifier, copyTags, targetCustomAvailabilityZone]
local: [destinationRegion]
anyRegion: [sourceDbSnapshotIdentifier]
unset: { aws: [kmsKeyId, optionGroupName, copyTags, targetCustomAvailabilityZone, presignedUrl] }
fields:
  targetDbSnapshotIdentifier: { from: DBSnapshotIdentifier }
  kmsKeyId: { same: same_kms_key, volatile: true }
  optionGroupName: { normal: normal_lower, volatile: true }
  presignedUrl: { same: same_always, from: null, private: true, lateInit: false }
