kind: NetworkInsightsAnalysis
about: One run of Reachability Analyzer over a path. AWS charges for each, so one that is gone is not run again unasked.
like: tagged
is: [noTagFilter, coexists, purchase]
identity: { by: aws, prefix: nia-, at: networkInsightsAnalysisId }
gone: InvalidNetworkInsightsAnalysisId.NotFound
create: { call: StartNetworkInsightsAnalysis, id: "{reply.networkInsightsAnalysis.networkInsightsAnalysisId}" }
read: { call: DescribeNetworkInsightsAnalyses, batch: NetworkInsightsAnalysisId, pick: pick_awaited }
states: { at: awaited, busy: running, failed: failed, reason: statusMessage }
findByTag: { call: DescribeNetworkInsightsAnalyses, tags: tagSet }
delete: { call: DeleteNetworkInsightsAnalysis, with: { NetworkInsightsAnalysisId: "{id}" } }
onDelete: { destroys: The findings of the analysis are deleted }
tags: { type: network-insights-analysis }
rights: [tiros:CreateQuery, tiros:ExtendQuery, tiros:GetQueryAnswer, tiros:GetQueryExplanation,
  tiros:GetQueryExtensionAccounts]
needed: [networkInsightsPathId]
immutable: [networkInsightsPathId, filterInArns]
local: [waitForCompletion]
unset: { clear: [filterInArns] }
fields:
  arn: { from: networkInsightsAnalysisArn }
  pathFound: { from: networkPathFound }
  waitForCompletion: { otherwise: true }
