# The metrics of a predictive policy.
needed: [targetValue]
fields:
  predefinedMetricPairSpecification predefinedLoadMetricSpecification predefinedScalingMetricSpecification:
    like: predefined
  customizedLoadMetricSpecification customizedScalingMetricSpecification customizedCapacityMetricSpecification:
    like: queries
