caseless: true
transient:
  - InvalidReplicationGroupState
  - InvalidCacheClusterState
  - InvalidCacheParameterGroupState
  - InvalidGlobalReplicationGroupState
  - InvalidServerlessCacheStateFault
  - InvalidUserGroupState
  - InvalidUserState
  - ServiceLinkedRoleNotFoundFault
