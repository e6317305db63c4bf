# One variant of a fleet's launch template.
omitZero: [weightedCapacity]
fields:
  instanceRequirements: { like: requirements }
  maxPrice spotPrice: { normal: normal_price }
