# One query of a metric math expression.
needed: [id, metricStat.stat, metricStat.metric.metricName, metricStat.metric.namespace]
itemKey: [id]
unordered: [metricStat.metric.dimensions]
fields: { returnData: { otherwise: true } }
