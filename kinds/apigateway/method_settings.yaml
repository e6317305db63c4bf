kind: MethodSettings
about: Logging, throttling and caching for one or all of a stage's methods. The external name is API-ID/STAGE/METHOD-PATH.
like: [part, association]
identity: { form: "{restApiId}/{stageName}/{methodPath}" }
this: { stage_name: "{key.stageName}" }
create: { call: UpdateStage, shape: shape_first_settings, takesAll: true, idempotent: true }
read: { call: GetStages, match: stageName, value: "{key.stageName}", pick: pick_settings }
import: { call: GetStages, add: add_settings }
delete: { call: UpdateStage, with: { patchOperations.0.op: remove, patchOperations.0.path: "/{key.methodPath}" } }
update: { UpdateStage: { patch: patchOperations, together: true, shape: shape_settings, fields: [settings] } }
# The same call changes the stage's own fields, at paths such as /canarySettings and /variables/NAME.
checks:
  - if: not want.methodPath = */GET|*/PUT|*/POST|*/DELETE|*/PATCH|*/OPTIONS|*/HEAD|*/ANY|*/[*] and has want.methodPath
    refuse: methodPath is a resource's path and an HTTP method, such as pets/GET, or */* for all
unset: { aws: [settings], clear: [settings.throttlingBurstLimit, settings.throttlingRateLimit] }
fields:
  id: { text: "{key.restApiId}-{key.stageName}-{key.methodPath}" }
  stageName: { text: "{key.stageName}" }
  methodPath: { text: "{key.methodPath}", send: null }
  settings.metricsEnabled: { sendUpdate: /metrics/enabled }
  settings.loggingLevel: { sendUpdate: /logging/loglevel, choices: ["OFF", ERROR, INFO] }
  settings.dataTraceEnabled: { sendUpdate: /logging/dataTrace }
  settings.throttlingBurstLimit: { sendUpdate: /throttling/burstLimit, cleared: -1 }
  settings.throttlingRateLimit: { sendUpdate: /throttling/rateLimit, cleared: -1 }
  settings.cachingEnabled: { sendUpdate: /caching/enabled }
  settings.cacheTtlInSeconds: { sendUpdate: /caching/ttlInSeconds }
  settings.cacheDataEncrypted: { sendUpdate: /caching/dataEncrypted }
  settings.requireAuthorizationForCacheControl: { sendUpdate: /caching/requireAuthorizationForCacheControl }
  settings.unauthorizedCacheControlHeaderStrategy: { sendUpdate: /caching/unauthorizedCacheControlHeaderStrategy,
      choices: [FAIL_WITH_403, SUCCEED_WITH_RESPONSE_HEADER, SUCCEED_WITHOUT_RESPONSE_HEADER] }
