apiVersion: appautoscaling.aws.upbound.io/v1beta2
kind: Policy
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    serviceNamespaceRef: { name: target }
    resourceIdRef: { name: target }
    scalableDimensionRef: { name: target }
    policyType: TargetTrackingScaling
    targetTrackingScalingPolicyConfiguration:
      targetValue: 70
      predefinedMetricSpecification: { predefinedMetricType: DynamoDBReadCapacityUtilization }
---
needs:
  target: appautoscaling/target
changes:
  - targetTrackingScalingPolicyConfiguration: { targetValue: 62.5 }
  - policyType: StepScaling
    targetTrackingScalingPolicyConfiguration: null
    stepScalingPolicyConfiguration: &steps
      adjustmentType: ChangeInCapacity
      stepAdjustment: [{ metricIntervalLowerBound: "0", scalingAdjustment: 1 }]
drifts:
  - stepScalingPolicyConfiguration: { adjustmentType: ExactCapacity }
importName: dynamodb/table/orders/dynamodb:table:ReadCapacityUnits/{name}
samples:
  - kept: &whole ["*PolicyConfiguration"]
    values:
      targetTrackingScalingPolicyConfiguration: { scaleInCooldown: 60, scaleOutCooldown: 30, disableScaleIn: true,
          predefinedMetricSpecification: { resourceLabel: app/web/1/targetgroup/web/2 } }
  - kept: *whole
    beside: &own { targetTrackingScalingPolicyConfiguration: { predefinedMetricSpecification: null } }
    values:
      targetTrackingScalingPolicyConfiguration:
        customizedMetricSpecification: { namespace: Shop, metricName: Backlog, statistic: Average, unit: Count,
            dimensions: &dimensions [{ name: Queue, value: orders }] }
  - kept: *whole
    beside: *own
    together: true
    values:
      targetTrackingScalingPolicyConfiguration:
        customizedMetricSpecification:
          metrics:
            - { id: backlog, returnData: false, metricStat: { stat: Sum, unit: Count,
                metric: { namespace: Shop, metricName: Backlog, dimensions: *dimensions } } }
            - &half { id: half, label: Half, expression: backlog / 2 }
  - kept: *whole
    made: { policyType: null, targetTrackingScalingPolicyConfiguration: null, stepScalingPolicyConfiguration: *steps }
    values:
      stepScalingPolicyConfiguration:
        adjustmentType: PercentChangeInCapacity
        minAdjustmentMagnitude: 2
        metricAggregationType: Maximum
        cooldown: 60
        stepAdjustment: [{ metricIntervalLowerBound: "0.5", metricIntervalUpperBound: "10", scalingAdjustment: 20 }]
  - kept: *whole
    made: &predictive
      policyType: PredictiveScaling
      targetTrackingScalingPolicyConfiguration: null
      predictiveScalingPolicyConfiguration: { metricSpecification: [{ targetValue: "40" }] }
    values:
      predictiveScalingPolicyConfiguration:
        mode: ForecastAndScale
        schedulingBufferTime: 600
        maxCapacityBreachBehavior: IncreaseMaxCapacity
        maxCapacityBuffer: 10
        metricSpecification:
          - targetValue: "50"
            predefinedMetricPairSpecification: &known { predefinedMetricType: ALBRequestCount,
                resourceLabel: app/web/1 }
            predefinedLoadMetricSpecification: *known
            predefinedScalingMetricSpecification: *known
  - kept: *whole
    made: *predictive
    together: true
    values:
      predictiveScalingPolicyConfiguration:
        metricSpecification:
          - targetValue: "50"
            customizedLoadMetricSpecification: &queries
              metricDataQuery:
                - { id: backlog, returnData: false, metricStat: { stat: Sum, unit: Count,
                    metric: { namespace: Shop, metricName: Backlog, dimension: *dimensions } } }
                - *half
            customizedScalingMetricSpecification: *queries
            customizedCapacityMetricSpecification: *queries
notCleared:
  policyType *PolicyConfiguration: A policy has the configuration of its type, so the changes swap both at once
skip:
  namesake: The object's name is the external name
