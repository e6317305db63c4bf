transient:
  - ResourceContention
  - ResourceInUse
  - ScalingActivityInProgress
  - InstanceRefreshInProgress
  - ServiceLinkedRoleFailure
  - ValidationError: Invalid IAM Instance Profile
  - ValidationError: Invalid IamInstanceProfile
  - ValidationError: You are not authorized to perform this operation
  - ValidationError: Unable to publish test message to notification target
  - ValidationError: update too many
with:
  DescribeAutoScalingGroups: { MaxRecords: 100 }
  DescribeLaunchConfigurations: { MaxRecords: 100 }
  DescribeNotificationConfigurations: { MaxRecords: 100 }
