# DocumentDB is RDS's API with fewer members. It has RDS's hosts, rights and names.
borrows: rds
caseless: true
errors: [InvalidParameterValue]
transient:
  - InvalidDBInstanceState
  - InvalidDBClusterStateFault
  - InvalidDBClusterSnapshotStateFault
  - InvalidDBParameterGroupState
  - InvalidEventSubscriptionState
  - InvalidGlobalClusterStateFault
  - KMSKeyNotAccessibleFault
  - InvalidParameterValue: IAM role ARN value is invalid
  - InvalidParameterValue: is not found in global cluster
