metricDataQueries: The queries that give it.
