apiVersion: cloudwatch.aws.upbound.io/v1beta2
kind: MetricAlarm
metadata:
  name: example
spec:
  forProvider:
    region: us-east-1
    namespace: AWS/Lambda
    metricName: Errors
    period: 60
    statistic: Sum
    comparisonOperator: GreaterThanThreshold
    threshold: 5
    evaluationPeriods: 3
---
changes:
  - { namespace: AWS/SQS, metricName: Age, period: 300, statistic: Maximum, threshold: 0.5, evaluationPeriods: 4 }
  - { alarmDescription: Too old, dimensions: { QueueName: jobs }, unit: Seconds, datapointsToAlarm: 2 }
  - { comparisonOperator: LessThanThreshold, treatMissingData: breaching, actionsEnabled: false }
  - alarmActions: [&topic "arn:aws:sns:us-east-1:123456789012:pager"]
    okActions: [*topic]
    insufficientDataActions: [*topic]
  - { statistic: null, extendedStatistic: p99, evaluateLowSampleCountPercentiles: ignore }
  - &queries
    namespace: null
    metricName: null
    dimensions: null
    period: null
    unit: null
    statistic: null
    extendedStatistic: null
    evaluateLowSampleCountPercentiles: null
    metricQuery:
      - { id: m, returnData: true, metric: { metricName: Errors, period: 60, stat: Sum } }
  - threshold: null
    thresholdMetricId: band
    comparisonOperator: GreaterThanUpperThreshold
    metricQuery:
      - { id: band, expression: ANOMALY_DETECTION_BAND(n), returnData: true }
      - { id: n, metric: { metricName: Throttles, period: 300, stat: Average } }
  - &promql
    metricQuery: null
    thresholdMetricId: null
    threshold: null
    comparisonOperator: null
    evaluationPeriods: null
    datapointsToAlarm: null
    treatMissingData: null
    evaluationInterval: 60
    evaluationCriteria: { promqlCriteria: { query: up == 0 } }
drifts:
  - { alarmDescription: Silenced, alarmActions: [] }
samples:
  - values: { alarmDescription: Errors, dimensions: { FunctionName: shop }, unit: Count, datapointsToAlarm: 2, threshold: 7,
        treatMissingData: ignore, actionsEnabled: false, alarmActions: [*topic], okActions: [*topic],
        insufficientDataActions: [*topic] }
  - made: *queries
    values:
      metricQuery:
        - { id: e, expression: m * 2, label: Twice, period: 60, returnData: true }
        - id: m
          accountId: "210987654321"
          metric: { namespace: Shop, metricName: Errors, dimensions: { a: b, c: d }, period: 60, stat: Sum, unit: Count }
    kept: [metricQuery, metricQuery.expression, metricQuery.metric, metricQuery.returnData]
  - made: { <<: [*promql, *queries] }
    values: { evaluationCriteria: { promqlCriteria: { pendingPeriod: 120, recoveryPeriod: 300 } } }
    kept: [evaluationCriteria]
notCleared:
  namespace metricName period *tatistic comparisonOperator thresholdMetricId evaluation[PI]* evaluationCriteria:
    &swapped An alarm is invalid without it, so the changes remove it only for another
  metricQuery metricQuery.expression metricQuery.metric metricQuery.returnData: *swapped
