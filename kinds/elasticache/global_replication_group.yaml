kind: GlobalReplicationGroup
about: A global datastore, which replicates a ReplicationGroup to groups in other regions. Deleting it keeps that group.
# AWS puts a prefix for the region before the suffix.
is: [steadyId, global]
identity: { by: aws, at: GlobalReplicationGroupId, pattern: "[a-z]{5}-[A-Za-z0-9-]+" }
this: { GlobalReplicationGroupId: "{id}", ApplyImmediately: true }
gone: GlobalReplicationGroupNotFoundFault
create: { call: CreateGlobalReplicationGroup, id: "{reply.GlobalReplicationGroup.GlobalReplicationGroupId}",
    taken: GlobalReplicationGroupAlreadyExistsFault }
read: { call: DescribeGlobalReplicationGroups, with: { ShowMemberInfo: true } }
states: { at: Status, busy: [creating, modifying], unready: creating, deleting: deleting, gone: deleted }
findByKey: { call: DescribeGlobalReplicationGroups, with: { ShowMemberInfo: true }, pick: pick_by_primary }
import: { call: DescribeGlobalReplicationGroups, with: { ShowMemberInfo: true }, add: list_own_datastore }
delete: { call: DeleteGlobalReplicationGroup, with: { RetainPrimaryReplicationGroup: true } }
# AWS takes one change at a time.
update:
  ModifyGlobalReplicationGroup: { idempotent: false,
      fields: [globalReplicationGroupDescription, cacheNodeType, automaticFailoverEnabled] }
  engine: { call: ModifyGlobalReplicationGroup, plan: plan_engine, shape: shape_upgrade, together: true,
      idempotent: false, fields: [engine, engineVersion] }
  shards: { call: IncreaseNodeGroupsInGlobalReplicationGroup, plan: plan_global_shards, idempotent: false,
      fields: [numNodeGroups] }
onDelete: noData
onChange:
  - { fields: [engineVersion, cacheNodeType],
      rolls: "Every member's nodes are replaced, which drops their connections" }
  - { fields: engineVersion, when: version_falls, refused: AWS cannot lower the version }
calls: { DecreaseNodeGroupsInGlobalReplicationGroup: {} }
rights: [iam:CreateServiceLinkedRole@elasticache.amazonaws.com]
key: [globalReplicationGroupIdSuffix, primaryReplicationGroupId]
keyFields: { needed: true, immutable: true, normal: normal_lower }
local: [parameterGroupName]
zeroIsUnset: [numNodeGroups]
# They come from the primary, which a new datastore must not change back.
volatile: &inherited [cacheNodeType, automaticFailoverEnabled, engine, engineVersion, numNodeGroups]
unset: { clear: [globalReplicationGroupDescription], aws: *inherited }
fields:
  globalReplicationGroupIdSuffix: { read: read_suffix, from: GlobalReplicationGroupId }
  primaryReplicationGroupId: { read: read_primary, same: same_member, from: Members.GlobalReplicationGroupMember }
  # AWS has a space for no description, which upstream copies into the spec.
  globalReplicationGroupDescription: { cleared: " ", lateInit: false }
  automaticFailoverEnabled: { read: read_failover, from: Members.GlobalReplicationGroupMember.AutomaticFailover }
  engine: { normal: normal_lower }
  engineVersion: { read: read_version, same: same_version }
  engineVersionActual: { from: EngineVersion }
  numNodeGroups: { read: read_known_count, from: GlobalNodeGroups.GlobalNodeGroup, send: NodeGroupCount }
