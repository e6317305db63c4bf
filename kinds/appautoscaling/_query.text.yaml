id: What other queries call this one.
label: A name for people.
expression: A formula over other queries.
returnData: Whether this query is the result.
metricStat: A metric, in place of an expression.
metricStat.stat: The statistic, such as Average.
metricStat.unit: The unit.
metricStat.metric: Which metric.
metricStat.metric.namespace: Its namespace.
metricStat.metric.metricName: Its name.
metricStat.metric.dimensions: Its dimensions.
metricStat.metric.dimensions.name: A dimension's name.
metricStat.metric.dimensions.value: Its value.
metricStat.metric.dimension: Its dimensions.
metricStat.metric.dimension.name: A dimension's name.
metricStat.metric.dimension.value: Its value.
