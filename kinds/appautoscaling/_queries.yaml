# A metric of one's own in a forecast.
needed: [metricDataQuery, metricDataQuery.metricStat.metric.dimension.name,
  metricDataQuery.metricStat.metric.dimension.value]
unordered: [metricDataQuery.metricStat.metric.dimension]
fields: { metricDataQuery: { like: query, member: MetricDataQueries } }
