id: The query's name, by which expressions use it.
expression: Metric math over other queries, in place of metricStat.
label: A name for people.
returnData: Whether this is the result, which exactly one query must be. The default is true.
metricStat: A statistic of one metric.
metricStat.metric: The CloudWatch metric.
metricStat.metric.namespace: Its namespace.
metricStat.metric.metricName: Its name.
metricStat.metric.dimensions: Its dimensions.
metricStat.metric.dimensions.name: The dimension's name.
metricStat.metric.dimensions.value: The dimension's value.
metricStat.stat: The statistic, such as Average.
metricStat.unit: Counts only data in this unit.
