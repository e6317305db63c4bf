# What a predictive policy forecasts from.
needed: [targetValue]
fields:
  customizedCapacityMetricSpecification customizedLoadMetricSpecification customizedScalingMetricSpecification:
    like: custom_metric
  predefinedLoadMetricSpecification predefinedMetricPairSpecification predefinedScalingMetricSpecification:
    like: predefined_metric
