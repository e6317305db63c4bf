targetValue: The value at which the scaling metric is to be kept.
predefinedMetricPairSpecification: A load metric and a scaling metric of AWS's, in one.
predefinedLoadMetricSpecification: A metric of AWS's for the group's total load.
predefinedScalingMetricSpecification: A metric of AWS's for the load of each instance.
customizedLoadMetricSpecification: Your own metric for the group's total load.
customizedScalingMetricSpecification: Your own metric for the load of each instance.
customizedCapacityMetricSpecification: Your own metric for the group's capacity.
