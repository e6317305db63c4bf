caseless: true
errors: [InvalidParameterValue]
transient:
  - InvalidDBInstanceState
  - InvalidDBClusterStateFault
  - InvalidDBParameterGroupState
  - InvalidDBClusterEndpointStateFault
  - InvalidDBClusterSnapshotStateFault
  - InvalidDBProxyEndpointStateFault
  - InvalidDBProxyStateFault
  - InvalidDBSnapshotState
  - InvalidEventSubscriptionState
  - InvalidGlobalClusterStateFault
  - InvalidOptionGroupStateFault
  - InvalidResourceStateFault
  - KMSKeyNotAccessibleFault
  - InvalidParameterValue: IAM role ARN value is invalid
  - InvalidParameterValue: ENHANCED_MONITORING
  - InvalidParameterValue: is not found in global cluster
