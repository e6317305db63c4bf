policyType: Which of the three configurations it has; by default StepScaling.
targetTrackingScalingPolicyConfiguration: Keeps a metric at a value, with alarms that AWS makes.
targetTrackingScalingPolicyConfiguration.targetValue: That value.
targetTrackingScalingPolicyConfiguration.predefinedMetricSpecification: A metric that AWS knows.
targetTrackingScalingPolicyConfiguration.predefinedMetricSpecification.predefinedMetricType: Its name, such as
  ECSServiceAverageCPUUtilization.
targetTrackingScalingPolicyConfiguration.predefinedMetricSpecification.resourceLabel: For a load balancer's requests,
  the ends of its ARN and its target group's, joined by a slash.
targetTrackingScalingPolicyConfiguration.customizedMetricSpecification: A metric of your own.
targetTrackingScalingPolicyConfiguration.scaleOutCooldown: The seconds that scaling up is given to take effect.
targetTrackingScalingPolicyConfiguration.scaleInCooldown: The seconds between two steps down.
targetTrackingScalingPolicyConfiguration.disableScaleIn: The policy only scales up.
stepScalingPolicyConfiguration: Scales in steps when an alarm of yours names the policy as its action.
stepScalingPolicyConfiguration.adjustmentType: Whether a step is a difference, a percentage or the new capacity.
stepScalingPolicyConfiguration.minAdjustmentMagnitude: The least that a percentage changes.
stepScalingPolicyConfiguration.metricAggregationType: How the metric's values are summed up.
stepScalingPolicyConfiguration.cooldown: The seconds that a step is given to take effect.
stepScalingPolicyConfiguration.stepAdjustment: The steps, by how far the metric is from the alarm's threshold.
stepScalingPolicyConfiguration.stepAdjustment.metricIntervalLowerBound: From this distance; by default from any.
stepScalingPolicyConfiguration.stepAdjustment.metricIntervalUpperBound: Up to this distance; by default up to any.
stepScalingPolicyConfiguration.stepAdjustment.scalingAdjustment: The step's size.
predictiveScalingPolicyConfiguration: Scales ahead of a forecast.
predictiveScalingPolicyConfiguration.mode: Whether it scales, or only forecasts.
predictiveScalingPolicyConfiguration.metricSpecification: What is forecast, as a list of one.
predictiveScalingPolicyConfiguration.schedulingBufferTime: How many seconds ahead it scales.
predictiveScalingPolicyConfiguration.maxCapacityBreachBehavior: Whether a forecast may raise the target's maxCapacity.
predictiveScalingPolicyConfiguration.maxCapacityBuffer: By what percentage above the forecast it then does.
arn: The policy's ARN, which an alarm takes as its action.
alarmArns: The alarms that belong to it.
