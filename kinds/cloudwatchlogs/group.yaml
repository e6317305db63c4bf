kind: Group
about: A log group. Its name in AWS is the external name.
identity: { by: name, at: logGroupName, serial: creationTime }
this: { logGroupName: "{id}", resourceArn: "arn:{partition}:logs:{region}:{account}:log-group:{id}" }
create:
  call: CreateLogGroup
  reads:
    kept: { call: DescribeLogGroups, list: logGroups, batch: logGroupIdentifiers, most: 50, value: "{externalName}",
        if: want.skipDestroy }
read: { call: DescribeLogGroups, batch: logGroupIdentifiers, most: 50 }
delete: { call: DeleteLogGroup, gone: ResourceNotFoundException }
tags: { read: { call: ListTagsForResource, gone: ResourceNotFoundException }, put: TagResource, drop: UntagResource }
update:
  retention:
    fields: [retentionInDays]
    rules: [{ if: new, send: true, call: PutRetentionPolicy }, { call: DeleteRetentionPolicy, idempotent: true }]
  key:
    fields: [kmsKeyId]
    rules: [{ if: new, send: true, call: AssociateKmsKey }, { call: DisassociateKmsKey, idempotent: true }]
  PutLogGroupDeletionProtection: { with: { logGroupIdentifier: "{id}" }, fields: [deletionProtectionEnabled] }
beforeCreate:
  - if: raw.kept
    refuse: "skipDestroy keeps the log group, so no other can have its name: restore logGroupClass, or set skipDestroy
      to false to lose the group's events"
beforeDelete:
  - { if: want.skipDestroy, release: true }
  - if: raw.deletionProtectionEnabled
    refuse: "the log group {id} has deletion protection: switch it off in AWS, or set skipDestroy to true to keep the
      group"
onDelete:
  - { if: not want.skipDestroy, destroys: "Without skipDestroy, all its log events are deleted" }
  - { if: have.deletionProtectionEnabled and not want.skipDestroy,
      refused: AWS does not delete a log group that has deletion protection }
onChange: { fields: retentionInDays, if: "new and not old or new and new < {old}",
    destroys: A shorter retention deletes the older log events }
rights: [kms:DescribeKey]
immutable: [logGroupClass]
local: [skipDestroy]
enum: [logGroupClass]
unset:
  clear: [retentionInDays, kmsKeyId]
  aws: [logGroupClass, deletionProtectionEnabled]
fields:
  # AWS fixes the retention of the class DELIVERY.
  retentionInDays: { leftoverIf: want.logGroupClass = DELIVERY,
      ignoredIf: have.logGroupClass = DELIVERY and not want.retentionInDays }
  logGroupClass: { otherwise: STANDARD }
  arn: { text: "arn:{partition}:logs:{region}:{account}:log-group:{id}" }
