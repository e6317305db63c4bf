kind: Policy
about: Scales a target by a metric. Its name in AWS is the external name.
like: of_target
identity: { by: name, at: PolicyName }
this: { PolicyName: "{id}" }
create: { call: PutScalingPolicy, shape: name_policy }
read: { call: DescribeScalingPolicies, pick: pick_policy }
import: { call: DescribeScalingPolicies, name: "{id}/{item.ResourceId}/{item.ScalableDimension}/{item.PolicyName}" }
delete: { call: DeleteScalingPolicy, shape: name_policy }
update:
  PutScalingPolicy:
    with: { PolicyType: "{have.policyType}" }
    shape: name_policy
    together: true
    wantedOnly: true
    fields: [policyType, &configurations [stepScalingPolicyConfiguration, targetTrackingScalingPolicyConfiguration,
      predictiveScalingPolicyConfiguration]]
rights: [cloudwatch:DescribeAlarms, cloudwatch:PutMetricAlarm, cloudwatch:DeleteAlarms, cloudwatch:GetMetricData]
oneOf: { configuration: *configurations }
whole: *configurations
notLateInit: *configurations
needed: [stepScalingPolicyConfiguration.adjustmentType, stepScalingPolicyConfiguration.stepAdjustment,
  stepScalingPolicyConfiguration.stepAdjustment.scalingAdjustment,
  targetTrackingScalingPolicyConfiguration.targetValue,
  targetTrackingScalingPolicyConfiguration.predefinedMetricSpecification.predefinedMetricType,
  predictiveScalingPolicyConfiguration.metricSpecification]
unordered: [stepScalingPolicyConfiguration.stepAdjustment]
omitZero: [stepScalingPolicyConfiguration.minAdjustmentMagnitude]
enum: [policyType, stepScalingPolicyConfiguration.adjustmentType, stepScalingPolicyConfiguration.metricAggregationType,
  predictiveScalingPolicyConfiguration.mode, predictiveScalingPolicyConfiguration.maxCapacityBreachBehavior]
unset:
  clear: [policyType, *configurations]
  aws: [predictiveScalingPolicyConfiguration.mode, predictiveScalingPolicyConfiguration.schedulingBufferTime]
fields:
  policyType: { initial: StepScaling, cleared: StepScaling }
  stepScalingPolicyConfiguration.metricAggregationType: { cleared: Average }
  targetTrackingScalingPolicyConfiguration.customizedMetricSpecification: { like: tracked_metric }
  predictiveScalingPolicyConfiguration.maxCapacityBreachBehavior: { cleared: HonorMaxCapacity }
  predictiveScalingPolicyConfiguration.metricSpecification: { like: forecast }
  arn: { from: PolicyARN }
  alarmArns: { from: Alarms.AlarmARN }
