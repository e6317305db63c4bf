name: The stream's name.
firehoseArn: The Firehose stream that gets the metrics, in the same account.
roleArn: The role with which CloudWatch writes to it.
outputFormat: json, opentelemetry0.7 or opentelemetry1.0.
includeFilter: Only these metrics are sent.
includeFilter.namespace: A namespace.
includeFilter.metricNames: The metrics in it. By default all.
excludeFilter: All metrics but these are sent.
excludeFilter.namespace: A namespace.
excludeFilter.metricNames: The metrics in it. By default all.
includeLinkedAccountsMetrics: In a monitoring account, whether the metrics of its source accounts are sent too.
statisticsConfiguration: Statistics to send beside the minimum, maximum, sum and count.
statisticsConfiguration.additionalStatistics: The statistics, such as p99.
statisticsConfiguration.includeMetric: The metrics that get them.
statisticsConfiguration.includeMetric.namespace: A metric's namespace.
statisticsConfiguration.includeMetric.metricName: Its name.
arn: The stream's ARN.
state: running or stopped.
