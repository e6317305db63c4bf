fields: { metricDataQueries: { like: metric_query, needed: true } }
