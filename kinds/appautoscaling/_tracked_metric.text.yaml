namespace: The metric's namespace.
metricName: Its name.
dimensions: Its dimensions.
dimensions.name: A dimension's name.
dimensions.value: Its value.
statistic: How its values are summed up.
unit: Its unit.
metrics: In place of the other fields, queries of which one gives the value.
