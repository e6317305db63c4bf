targetValue: The value that the scaling metric should have.
predefinedMetricPairSpecification: A load metric and a scaling metric that AWS knows as a pair.
predefinedLoadMetricSpecification: A metric of AWS's for the total load.
predefinedScalingMetricSpecification: A metric of AWS's for the load on each unit.
customizedLoadMetricSpecification: A metric of your own for the total load.
customizedScalingMetricSpecification: A metric of your own for the load on each unit.
customizedCapacityMetricSpecification: A metric of your own for the number of units.
