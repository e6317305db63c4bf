transient:
  - IncorrectFileSystemLifeCycleState
  - IncorrectMountTargetState
  - FileSystemInUse
  - DependencyTimeout
  - InvalidPolicyException: invalid Principal block
