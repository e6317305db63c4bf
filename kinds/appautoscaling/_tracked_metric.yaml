# A metric of one's own that a policy tracks.
needed: [dimensions.name, dimensions.value, metrics.metricStat.metric.dimensions.name,
  metrics.metricStat.metric.dimensions.value]
unordered: [dimensions, metrics, metrics.metricStat.metric.dimensions]
enum: [statistic]
fields: { metrics: { like: query } }
