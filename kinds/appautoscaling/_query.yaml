# One query of CloudWatch's metric math.
needed: [id, metricStat.metric, metricStat.stat]
itemKey: [id]
fields: { returnData: { otherwise: true } }
