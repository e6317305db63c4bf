kind: MetricStream
about: Sends metrics to a Firehose stream as they arrive. The external name is its name.
like: tagged
is: [checkFirst, disposable, coexists]
identity: { by: key, form: "{name}", serial: CreationDate }
this: { Name: "{key.name}", ResourceARN: "{raw.Arn}" }
gone: ResourceNotFoundException
create: PutMetricStream
read: { call: GetMetricStream, list: null }
import: { call: ListMetricStreams, at: Name }
delete: DeleteMetricStream
update:
  PutMetricStream: { shape: shape_stream, together: true, fields: [firehoseArn, roleArn, outputFormat,
      &optional [includeFilter, excludeFilter, statisticsConfiguration, includeLinkedAccountsMetrics]] }
rights: [iam:PassRole@streams.metrics.cloudwatch.amazonaws.com]
needed: [firehoseArn, roleArn, includeFilter.namespace, excludeFilter.namespace,
  statisticsConfiguration.additionalStatistics, statisticsConfiguration.includeMetric,
  statisticsConfiguration.includeMetric.metricName, statisticsConfiguration.includeMetric.namespace]
immutable: [name]
oneOf: { filter: [includeFilter, excludeFilter] }
unordered: [includeFilter, excludeFilter, statisticsConfiguration, statisticsConfiguration.includeMetric]
enum: [outputFormat]
unset: { clear: *optional }
fields:
  firehoseArn: { refValue: status.atProvider.arn }
  statisticsConfiguration.includeMetric: { member: IncludeMetrics }
