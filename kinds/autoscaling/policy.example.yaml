apiVersion: autoscaling.aws.upbound.io/v1beta2
kind: Policy
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    autoscalingGroupNameRef: { name: web }
    adjustmentType: PercentChangeInCapacity
    scalingAdjustment: 20
    minAdjustmentMagnitude: 2
    cooldown: 120
---
needs:
  web: autoscaling/autoscaling_group
  neighbour: autoscaling/policy
changes:
  - { scalingAdjustment: 50, cooldown: 0, enabled: false }
  - policyType: StepScaling
    scalingAdjustment: null
    cooldown: null
    metricAggregationType: Maximum
    estimatedInstanceWarmup: 60
    stepAdjustment:
      - { metricIntervalLowerBound: "0.5", metricIntervalUpperBound: "10.5", scalingAdjustment: 10 }
      - { metricIntervalLowerBound: "10.5", scalingAdjustment: 30 }
  - { adjustmentType: ChangeInCapacity, minAdjustmentMagnitude: null }
drifts:
  - estimatedInstanceWarmup: 5
samples:
  - beside: { cooldown: null }
    values: { enabled: false, cooldown: 60, minAdjustmentMagnitude: 3 }
  - made: &tracking
      policyType: TargetTrackingScaling
      adjustmentType: null
      scalingAdjustment: null
      minAdjustmentMagnitude: null
      cooldown: null
      targetTrackingConfiguration:
        targetValue: 50
        predefinedMetricSpecification: { predefinedMetricType: ALBRequestCountPerTarget }
    values:
      estimatedInstanceWarmup: 30
      targetTrackingConfiguration:
        disableScaleIn: true
        predefinedMetricSpecification: { resourceLabel: &label app/web/1/targetgroup/web/2 }
    kept: [targetTrackingConfiguration, "*.predefinedMetricSpecification"]
  - made: { <<: *tracking, enabled: true }
    values:
      targetTrackingConfiguration:
        targetValue: 7.5
        predefinedMetricSpecification: null
        customizedMetricSpecification: { namespace: Shop, metricName: Backlog, statistic: Average, unit: Count,
            period: 30,
          metricDimension: [{ name: queue, value: orders }] }
    kept: ["*"]
  - made: *tracking
    values:
      targetTrackingConfiguration:
        predefinedMetricSpecification: null
        customizedMetricSpecification:
          metrics:
            - { id: half, expression: backlog / 2, label: Half }
            - id: backlog
              returnData: false
              metricStat: { stat: Sum, unit: Count, period: 10,
                metric: &metric { namespace: Shop, metricName: Backlog, dimensions: [{ name: queue, value: orders }] } }
    kept: ["*"]
  - made: &predicting
      <<: *tracking
      policyType: PredictiveScaling
      targetTrackingConfiguration: null
      predictiveScalingConfiguration:
        metricSpecification:
          targetValue: 40
          predefinedMetricPairSpecification: { predefinedMetricType: ALBRequestCount, resourceLabel: *label }
    values:
      predictiveScalingConfiguration: { mode: ForecastAndScale, schedulingBufferTime: "600",
        maxCapacityBreachBehavior: IncreaseMaxCapacity, maxCapacityBuffer: "10" }
    kept: [predictiveScalingConfiguration]
  - made: { <<: *predicting, enabled: true }
    values:
      predictiveScalingConfiguration:
        metricSpecification:
          targetValue: 100
          predefinedMetricPairSpecification: null
          predefinedLoadMetricSpecification: { predefinedMetricType: ALBTargetGroupRequestCount, resourceLabel: *label }
          predefinedScalingMetricSpecification: { predefinedMetricType: ALBRequestCountPerTarget,
              resourceLabel: *label }
    kept: ["*"]
  - made: *predicting
    values:
      predictiveScalingConfiguration:
        metricSpecification:
          predefinedMetricPairSpecification: null
          customizedLoadMetricSpecification: &queries
            metricDataQueries:
              - { id: half, expression: backlog / 2, label: Half }
              - { id: backlog, returnData: false, metricStat: { stat: Sum, unit: Count, metric: *metric } }
          customizedScalingMetricSpecification: *queries
          customizedCapacityMetricSpecification: *queries
    kept: ["*"]
notCleared:
  policyType adjustmentType scalingAdjustment stepAdjustment* targetTrackingConfiguration predictiveScalingConfiguration:
    A policy of its type needs it, and it goes with a change of type
  "*.customized* *.predefinedMetricSpecification *.metricSpecification.predefined*":
    A policy needs its metric, which each sample replaces whole
importFields: [autoscalingGroupName]
