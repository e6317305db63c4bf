metricDataQuery: Queries of which one gives the value.
