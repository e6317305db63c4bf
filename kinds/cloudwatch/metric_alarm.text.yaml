namespace: The namespace of metricName, such as AWS/EC2.
metricName: The one metric to watch.
dimensions: The dimensions that pick the metric out.
period: The seconds that one data point covers, 10, 20, 30 or a multiple of 60.
unit: Only data in this unit counts.
statistic: "How a period's data is summed up: SampleCount, Average, Sum, Minimum or Maximum."
extendedStatistic: A percentile or the like, such as p99, in place of statistic.
evaluateLowSampleCountPercentiles: For a percentile, whether to evaluate or ignore a period with few samples.
metricQuery: Metrics and expressions over them, in place of metricName. Their order means nothing.
metricQuery.id: The name by which expressions refer to this item.
metricQuery.expression: Metric math, or a query of Metrics Insights.
metricQuery.label: What graphs and notifications call the item.
metricQuery.accountId: The account that has the metric, if it is another.
metricQuery.period: The seconds that one of an expression's data points covers.
metricQuery.returnData: Whether this is the series that the alarm watches. It is false by default, unlike in AWS's API.
metricQuery.metric: A metric, in place of an expression.
metricQuery.metric.namespace: Its namespace.
metricQuery.metric.metricName: Its name.
metricQuery.metric.dimensions: The dimensions that pick it out.
metricQuery.metric.period: The seconds that one data point covers.
metricQuery.metric.stat: How a period's data is summed up, such as Sum or p99.
metricQuery.metric.unit: Only data in this unit counts.
comparisonOperator: How a data point is held against the threshold, such as GreaterThanThreshold.
threshold: The value to compare with. It is 0 by default.
thresholdMetricId: The item of metricQuery whose band of expected values takes the place of threshold.
evaluationPeriods: How many of the latest periods are looked at.
datapointsToAlarm: How many of those must breach the threshold. By default all must.
treatMissingData: "What a period without data counts as: missing, ignore, breaching or notBreaching."
evaluationCriteria: A condition that takes the place of the metric and the threshold.
evaluationCriteria.promqlCriteria: The condition, in PromQL.
evaluationCriteria.promqlCriteria.query: Each series that this query returns is in breach.
evaluationCriteria.promqlCriteria.pendingPeriod: The seconds that a breach must last to raise the alarm.
evaluationCriteria.promqlCriteria.recoveryPeriod: The seconds without a breach that end it.
evaluationInterval: The seconds between two evaluations of evaluationCriteria.
