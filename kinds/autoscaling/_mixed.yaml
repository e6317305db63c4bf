needed: [launchTemplate, launchTemplate.launchTemplateSpecification]
zeroIsUnset: [instancesDistribution.spotInstancePools]
unset: { aws: [instancesDistribution], clear: [instancesDistribution.spotMaxPrice, launchTemplate.override] }
fields:
  instancesDistribution.spotMaxPrice: { normal: normal_number }
  launchTemplate.launchTemplateSpecification launchTemplate.override.launchTemplateSpecification: { like: template }
  launchTemplate.override.instanceRequirements: { like: requirements }
