kind: MetricFilter
about: Turns a log group's events into a metric. Its name in AWS is the external name.
like: [member, in_group]
identity: { by: name, within: logGroupName }
this: { filterName: "{id}", filterPattern: "" }
create: { call: PutMetricFilter, shape: shape_unit }
read: { call: DescribeMetricFilters, where: "item.filterName = {id}" }
import: { under: Group, call: DescribeMetricFilters, with: { logGroupName: "{id}" }, gone: ResourceNotFoundException,
    at: filterName }
delete: DeleteMetricFilter
# What a call leaves out is lost, so what the spec has no field for is sent back.
update:
  PutMetricFilter: { shape: shape_unit, together: true,
      fields: [pattern, metricTransformation, applyOnTransformedLogs],
      with: { fieldSelectionCriteria: "{raw.fieldSelectionCriteria?}",
        emitSystemFieldDimensions: "{raw.emitSystemFieldDimensions?}" } }
needed: [metricTransformation.name, metricTransformation.namespace, metricTransformation.value]
listOfOne: [metricTransformation]
mayBeEmpty: [pattern]
omitZero: [metricTransformation.dimensions]
enum: [metricTransformation.unit]
unset:
  clear: [metricTransformation.defaultValue, metricTransformation.dimensions, metricTransformation.unit]
  aws: [applyOnTransformedLogs]
fields:
  pattern: { member: filterPattern, otherwise: "", normal: normal_pattern }
  metricTransformation.name: { member: metricName }
  metricTransformation.namespace: { member: metricNamespace }
  metricTransformation.value: { member: metricValue }
  metricTransformation.unit: { otherwise: None }
