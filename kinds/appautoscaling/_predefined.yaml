# A metric that AWS knows by a name.
needed: [predefinedMetricType]
