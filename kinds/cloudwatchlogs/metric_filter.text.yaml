pattern: The events that count, or "" for all.
metricTransformation: The metric.
metricTransformation.name: Its name.
metricTransformation.namespace: Its namespace.
metricTransformation.value: "What each event adds: a number, or one of the event's fields, such as $.size."
metricTransformation.defaultValue: The number to report when no event matches. It does not go with dimensions.
metricTransformation.dimensions: Its dimensions, each with the field that gives the value.
metricTransformation.unit: Its unit; by default None.
