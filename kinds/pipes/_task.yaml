needed: [taskDefinitionArn, capacityProviderStrategy.capacityProvider, overrides.ephemeralStorage.sizeInGib]
fields:
  networkConfiguration.awsVpcConfiguration.assignPublicIp: { otherwise: DISABLED }
  overrides.containerOverride: { like: container }
  tags: { read: read_tags, write: write_tags }
