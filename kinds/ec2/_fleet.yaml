# What an EC2 Fleet and a Spot Fleet have in common.
like: tagged
tags: { searchable: null }
rights: [RunInstances, iam:PassRole@ec2.amazonaws.com, iam:CreateServiceLinkedRole@spot.amazonaws.com]
immutable: [replaceUnhealthyInstances, terminateInstancesWithExpiration, validFrom, validUntil]
# AWS fills these in from the moment of the create.
notLateInit: [validFrom, validUntil]
volatile: [validFrom, validUntil]
unset:
  clear: [replaceUnhealthyInstances, terminateInstancesWithExpiration, excessCapacityTerminationPolicy]
  aws: [validFrom, validUntil, context]
fields:
  # AWS reports the start of 1970 for none.
  validFrom validUntil: { format: check_time, where: not item = 1970-*, read: read_whole_seconds, normal: normal_time }
  terminateInstancesWithExpiration: { otherwise: false }
