kind: MetricAlarm
about: An alarm on a metric, on an expression over metrics, or on a PromQL query. Its name in AWS is the external name.
like: alarm
create: { call: PutMetricAlarm, shape: shape_alarm }
read: { list: MetricAlarms }
onDelete: noData
update:
  PutMetricAlarm:
    with: { EvaluationWindow: "{raw.EvaluationWindow?}", WarmUpConfiguration: "{raw.WarmUpConfiguration?}" }
    shape: shape_alarm
    together: true
    fields: [actionsEnabled, alarmActions, okActions, insufficientDataActions, alarmDescription,
      evaluateLowSampleCountPercentiles, treatMissingData,
      &watch [namespace, metricName, dimensions, period, unit, statistic, extendedStatistic, metricQuery,
        comparisonOperator, threshold, thresholdMetricId, evaluationPeriods, datapointsToAlarm, evaluationCriteria,
        evaluationInterval]]
checks:
  - { each: want.metricQuery, if: item.expression and item.metric,
      refuse: an item of metricQuery takes an expression or a metric and not both }
beforeCreate:
  - if: not want.metricName|want.metricQuery|want.evaluationCriteria
    refuse: an alarm needs one of metricName, metricQuery and evaluationCriteria
  - if: want.metricName and not want.statistic|want.extendedStatistic
    refuse: metricName needs a statistic or an extendedStatistic
needed: [metricQuery.id, metricQuery.metric.metricName, metricQuery.metric.period, metricQuery.metric.stat,
  evaluationCriteria.promqlCriteria, evaluationCriteria.promqlCriteria.query]
oneOf: { source: [metricName, metricQuery, evaluationCriteria], statistic: [statistic, extendedStatistic] }
notLateInit: [*watch, evaluateLowSampleCountPercentiles]
whole: [evaluationCriteria]
unordered: [metricQuery]
itemKey: [metricQuery.id]
omitZero: [metricQuery.period]
under: { Metric: [metricQuery.metric.metricName, metricQuery.metric.namespace, metricQuery.metric.dimensions] }
enum: [comparisonOperator, statistic, unit, metricQuery.metric.unit]
fields:
  namespace metricName dimensions period unit statistic extendedStatistic metricQuery: { unset: clear }
  comparisonOperator threshold thresholdMetricId evaluationPeriods datapointsToAlarm: { unset: clear }
  evaluationCriteria evaluationInterval: { unset: clear }
  dimensions metricQuery.metric.dimensions: { read: read_dimensions, write: write_dimensions }
  metricQuery: { member: Metrics }
  metricQuery.metric: { member: MetricStat }
  treatMissingData: { otherwise: missing, normal: normal_lower, unset: clear }
  evaluateLowSampleCountPercentiles: { member: EvaluateLowSampleCountPercentile, normal: normal_lower, unset: aws }
