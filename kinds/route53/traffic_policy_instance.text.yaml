hostedZoneId: The zone.
name: The name that queries ask for.
ttl: The seconds for which resolvers may keep the records.
trafficPolicyId: The policy. Another must make the same type of record.
trafficPolicyVersion: The policy's version.
arn: The instance's ARN.
