policyType: How it scales. The default is SimpleScaling.
enabled: Whether it acts. The default is true.
adjustmentType: For simple and step scaling, ChangeInCapacity, ExactCapacity or PercentChangeInCapacity.
minAdjustmentMagnitude: The fewest instances that a change in percent adds or removes.
scalingAdjustment: For simple scaling, the change. A negative one scales in.
cooldown: For simple scaling, the seconds between changes, in place of the group's defaultCooldown.
estimatedInstanceWarmup: For step scaling and target tracking, the seconds until a new instance's metrics count.
metricAggregationType: For step scaling, Minimum, Maximum or Average.
stepAdjustment: For step scaling, a change for each distance from the alarm's threshold.
stepAdjustment.metricIntervalLowerBound: Where the step begins. Without it the step is open below.
stepAdjustment.metricIntervalUpperBound: Where the step ends. Without it the step is open above.
stepAdjustment.scalingAdjustment: The change.
targetTrackingConfiguration: Keeps a metric at a value.
targetTrackingConfiguration.targetValue: That value.
targetTrackingConfiguration.disableScaleIn: It only ever adds instances.
targetTrackingConfiguration.predefinedMetricSpecification: A metric of AWS's.
targetTrackingConfiguration.customizedMetricSpecification: Your own metric.
targetTrackingConfiguration.customizedMetricSpecification.namespace: Its namespace.
targetTrackingConfiguration.customizedMetricSpecification.metricName: Its name.
targetTrackingConfiguration.customizedMetricSpecification.metricDimension: Its dimensions.
targetTrackingConfiguration.customizedMetricSpecification.metricDimension.name: The dimension's name.
targetTrackingConfiguration.customizedMetricSpecification.metricDimension.value: The dimension's value.
targetTrackingConfiguration.customizedMetricSpecification.statistic: The statistic, such as Average.
targetTrackingConfiguration.customizedMetricSpecification.unit: Counts only data in this unit.
targetTrackingConfiguration.customizedMetricSpecification.period: The seconds in each data point.
targetTrackingConfiguration.customizedMetricSpecification.metrics: Metric math, in place of the fields beside it.
targetTrackingConfiguration.customizedMetricSpecification.metrics.metricStat.period: The seconds in each data point.
predictiveScalingConfiguration: Scales ahead of a forecast.
predictiveScalingConfiguration.mode: Whether it acts on the forecast. By default it does not.
predictiveScalingConfiguration.schedulingBufferTime: How many seconds early instances are launched.
predictiveScalingConfiguration.maxCapacityBreachBehavior: Whether a forecast may raise the group's maxSize.
predictiveScalingConfiguration.maxCapacityBuffer: By how many percent the raised maxSize exceeds the forecast.
predictiveScalingConfiguration.metricSpecification: The metrics to forecast from.
arn: The policy's ARN, which an alarm names as its action.
