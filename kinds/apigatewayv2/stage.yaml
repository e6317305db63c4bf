kind: Stage
about: Serves a deployment of an API at a URL. Its name in AWS is the external name, which may be $default.
like: [in_api, tagged]
identity: { by: name, at: stageName, serial: createdDate }
this: { stageName: "{id}" }
create: { call: CreateStage, taken: ConflictException, shape: shape_stage, reads: &api { api: GetApi } }
read: { call: GetStages, where: "item.stageName = {id}" }
reads: *api
findByKey: null
import: { call: GetStages, name: "{item.stageName}" }
delete: { call: DeleteStage, idempotent: true }
update:
  log:
    fields: [accessLogSettings]
    rules: [{ if: new, send: true, call: UpdateStage }, { call: DeleteAccessLogSettings, idempotent: true }]
  settings: { call: UpdateStage, shape: shape_stage, together: true, changedOnly: true,
      fields: [defaultRouteSettings, &optional [autoDeploy, description, clientCertificateId, stageVariables]] }
  deployment: { call: UpdateStage, fields: [deploymentId] }
  # An update cannot take a value out of a route's settings, so those that differ are deleted first.
  routes:
    fields: [routeSettings]
    rules:
      - { each: removed, call: DeleteRouteSettings, with: { routeKey: "{item.routeKey}" }, gone: NotFoundException,
          idempotent: true }
      - { send: true, call: UpdateStage, shape: shape_stage }
rights: [logs:CreateLogDelivery, logs:GetLogDelivery, logs:UpdateLogDelivery, logs:DeleteLogDelivery,
  logs:ListLogDeliveries, logs:PutResourcePolicy, logs:DescribeResourcePolicies, logs:DescribeLogGroups]
needed: [accessLogSettings.destinationArn, accessLogSettings.format, routeSettings.routeKey]
whole: [accessLogSettings]
unordered: [routeSettings]
itemKey: [routeSettings.routeKey]
notLateInit: [deploymentId, defaultRouteSettings]
volatile: [deploymentId]
unset:
  clear: [*optional, accessLogSettings, routeSettings, defaultRouteSettings]
  # AWS cannot unset a limit, and one of 0 refuses every request.
  aws: [deploymentId, defaultRouteSettings.throttlingBurstLimit, defaultRouteSettings.throttlingRateLimit,
    defaultRouteSettings.loggingLevel, routeSettings.loggingLevel]
fields:
  deploymentId: { ignoredIf: want.autoDeploy or have.autoDeploy and not has want.autoDeploy }
  stageVariables: { write: write_variables }
  routeSettings: { read: read_route_settings, write: write_route_settings }
  defaultRouteSettings.loggingLevel routeSettings.loggingLevel: { choices: [ERROR, INFO, "OFF"], same: same_level }
  accessLogSettings.destinationArn: { normal: normal_log_group }
  invokeUrl: { from: api.protocolType, read: read_invoke_url }
  arn: { text: "arn:{partition}:apigateway:{region}::/apis/{key.apiId}/stages/{id}" }
  executionArn: { text: "arn:{partition}:execute-api:{region}:{account}:{key.apiId}/{id}" }
