# What an EC2 Fleet and a Spot Fleet have in common.
like: tagged
tags: { searchable: null }
rights: [RunInstances, iam:PassRole@ec2.amazonaws.com, iam:CreateServiceLinkedRole@spot.amazonaws.com]
immutable: &fixed [replaceUnhealthyInstances, terminateInstancesWithExpiration, validFrom, validUntil]
# AWS fills these in from the moment of the create.
notLateInit: [validFrom, validUntil]
volatile: [validFrom, validUntil]
unset: { aws: [*fixed, context, excessCapacityTerminationPolicy] }
fields:
  validFrom validUntil: { format: check_time, read: read_whole_seconds, normal: normal_time }
  terminateInstancesWithExpiration: { otherwise: false }
