kind: Policy
about: Resizes a group by its metrics. Its name in AWS is the external name.
like: in_group
this: { AutoScalingGroupName: "{key.autoscalingGroupName}", PolicyName: "{id}" }
create: PutScalingPolicy
read: { call: DescribePolicies, where: "item.PolicyName = {id}" }
import: { call: DescribePolicies, at: PolicyName }
delete: DeletePolicy
update:
  PutScalingPolicy:
    together: true
    fields: [metricAggregationType, &cleared [policyType, enabled, adjustmentType, cooldown, estimatedInstanceWarmup,
      minAdjustmentMagnitude, scalingAdjustment, stepAdjustment, targetTrackingConfiguration,
      predictiveScalingConfiguration]]
variant: policy_type
checks:
  - if: want.cooldown > 0 and want.policyType = Step*|Target*|Predictive* or
      want.scalingAdjustment and want.policyType = Step*|Target*|Predictive*
    refuse: cooldown and scalingAdjustment are only for the policyType SimpleScaling
  - if: want.estimatedInstanceWarmup > 0 and not want.policyType = StepScaling|TargetTrackingScaling
    refuse: estimatedInstanceWarmup needs the policyType StepScaling or TargetTrackingScaling
  - { if: want.stepAdjustment and not want.policyType = StepScaling,
      refuse: stepAdjustment needs the policyType StepScaling }
  - if: want.targetTrackingConfiguration and not want.policyType = TargetTrackingScaling
    refuse: targetTrackingConfiguration needs the policyType TargetTrackingScaling
  - if: want.predictiveScalingConfiguration and not want.policyType = PredictiveScaling
    refuse: predictiveScalingConfiguration needs the policyType PredictiveScaling
rights: [cloudwatch:GetMetricData]
needed: [stepAdjustment.scalingAdjustment, targetTrackingConfiguration.targetValue,
  predictiveScalingConfiguration.metricSpecification]
notLateInit: [*cleared, metricAggregationType]
whole: [targetTrackingConfiguration, predictiveScalingConfiguration]
listOfOne: [predictiveScalingConfiguration.metricSpecification]
unordered: [stepAdjustment, targetTrackingConfiguration.customizedMetricSpecification.metricDimension]
enum: [predictiveScalingConfiguration.mode, predictiveScalingConfiguration.maxCapacityBreachBehavior]
unset: { clear: *cleared, aws: [metricAggregationType] }
fields:
  arn: { from: PolicyARN }
  policyType: { otherwise: SimpleScaling, choices: [SimpleScaling, StepScaling, TargetTrackingScaling,
      PredictiveScaling] }
  enabled: { otherwise: true }
  adjustmentType minAdjustmentMagnitude: { only: [SimpleScaling, StepScaling], omitZero: true }
  cooldown estimatedInstanceWarmup: { cleared: -1, same: same_or_none, write: write_unless_negative }
  cooldown scalingAdjustment: { only: SimpleScaling }
  estimatedInstanceWarmup: { only: [StepScaling, TargetTrackingScaling] }
  metricAggregationType stepAdjustment: { only: StepScaling }
  stepAdjustment.metricIntervalLowerBound stepAdjustment.metricIntervalUpperBound:
    { format: check_number, normal: normal_number }
  targetTrackingConfiguration: { only: TargetTrackingScaling }
  targetTrackingConfiguration.predefinedMetricSpecification: { like: predefined_metric }
  targetTrackingConfiguration.customizedMetricSpecification.metricDimension: { member: Dimensions }
  targetTrackingConfiguration.customizedMetricSpecification.metrics: { like: metric_query, unordered: true }
  targetTrackingConfiguration.customizedMetricSpecification.period: { omitZero: true }
  targetTrackingConfiguration.customizedMetricSpecification.metrics.metricStat.period: { omitZero: true }
  predictiveScalingConfiguration: { only: PredictiveScaling }
  predictiveScalingConfiguration.metricSpecification: { like: forecast }
  predictiveScalingConfiguration.mode: { otherwise: ForecastOnly }
  predictiveScalingConfiguration.maxCapacityBreachBehavior: { otherwise: HonorMaxCapacity }
