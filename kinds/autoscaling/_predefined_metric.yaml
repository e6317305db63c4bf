needed: [predefinedMetricType]
enum: [predefinedMetricType]
