kind: NetworkInsightsPath
about: A way through the network that Reachability Analyzer can be asked about.
like: tagged
is: [noTagFilter, coexists]
identity: { by: aws, prefix: nip-, at: networkInsightsPathId }
gone: InvalidNetworkInsightsPathId.NotFound
create: { call: CreateNetworkInsightsPath, id: "{reply.networkInsightsPath.networkInsightsPathId}" }
read: { call: DescribeNetworkInsightsPaths, batch: NetworkInsightsPathId }
findByTag: { call: DescribeNetworkInsightsPaths, tags: tagSet }
delete: { call: DeleteNetworkInsightsPath, with: { NetworkInsightsPathId: "{id}" } }
onDelete: noData
tags: { type: network-insights-path }
needed: [source]
immutable: [source, sourceIp, destination, destinationIp, destinationPort, protocol, filterAtSource,
    filterAtDestination]
# AWS may report filters beside the addresses and the port, and refuses a create that has both.
notLateInit: &filters [filterAtSource, filterAtDestination]
volatile: *filters
omitZero: [destinationPort]
unset: { clear: [sourceIp, destination, destinationIp, destinationPort], aws: *filters }
fields:
  arn: { from: networkInsightsPathArn }
  source destination: { normal: normal_arn_or_id }
  filterAtSource filterAtDestination: { like: path_filter }
