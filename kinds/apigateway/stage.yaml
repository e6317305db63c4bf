kind: Stage
about: Serves a deployment of a REST API under a name. The external name is API-ID/STAGE.
like: part
identity: { by: key, form: "{restApiId}/{stageName}" }
keyFields: { needed: true, immutable: true }
this: { stage_name: "{key.stageName}", resource_arn: "{have.arn}" }
create: CreateStage
read: { call: GetStages, match: stageName, value: "{key.stageName}" }
import: { call: GetStages, at: stageName, name: "{id}/{item}" }
# A cache can stay in DELETE_IN_PROGRESS for good, so that counts as none.
states: { at: cacheClusterStatus, busy: CREATE_IN_PROGRESS }
delete: DeleteStage
onDelete: noData
tags: { put: TagResource, drop: UntagResource }
update:
  UpdateStage: { patch: patchOperations, together: true, fields: [deploymentId, description, variables, documentationVersion,
      xrayTracingEnabled, cacheClusterEnabled, cacheClusterSize, canarySettings] }
  # AWS may refuse these for want of a role or a certificate, which must not keep a new deployment from being served.
  others: { call: UpdateStage, patch: patchOperations, fields: [clientCertificateId, accessLogSettings] }
needed: [deploymentId, accessLogSettings.destinationArn, accessLogSettings.format, canarySettings.deploymentId]
whole: [accessLogSettings, canarySettings]
notLateInit: [canarySettings]
enum: [cacheClusterSize]
unset:
  clear: [description, variables, documentationVersion, xrayTracingEnabled, cacheClusterEnabled, canarySettings,
    clientCertificateId, accessLogSettings]
  aws: [cacheClusterSize]
fields:
  id: { text: "ags-{key.restApiId}-{key.stageName}" }
  xrayTracingEnabled: { member: tracingEnabled }
  cacheClusterEnabled: { where: not raw.cacheClusterStatus = DELETE_IN_PROGRESS }
  cacheClusterSize: { ignoredIf: not want.cacheClusterEnabled }
  arn: { text: "arn:{partition}:apigateway:{region}::/restapis/{key.restApiId}/stages/{key.stageName}" }
  executionArn: { text: "arn:{partition}:execute-api:{region}:{account}:{id}" }
  invokeUrl: { text: "https://{key.restApiId}.execute-api.{region}.{dnsSuffix}/{key.stageName}" }
