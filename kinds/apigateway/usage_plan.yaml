kind: UsagePlan
about: Which stages a set of API keys may call, and how often.
like: tagged
this: { usageplanId: "{id}" }
create: CreateUsagePlan
read: GetUsagePlan
findByTag: { call: GetUsagePlans, where: "item.name = {key.name}" }
import: GetUsagePlans
delete: DeleteUsagePlan
# The limits go first, so that no stage is opened without them.
update:
  UpdateUsagePlan: { patch: patchOperations, together: true, fields: [name, description, throttleSettings, quotaSettings] }
  stages: { call: UpdateUsagePlan, plan: plan_stages, fields: [apiStages] }
  product:
    fields: [productCode]
    rules:
      - { if: not new, call: UpdateUsagePlan, with: { patchOperations.0.op: remove, patchOperations.0.path: /productCode } }
      - { if: not old, call: UpdateUsagePlan,
          with: { patchOperations.0.op: add, patchOperations.0.path: /productCode, patchOperations.0.value: "{new}" } }
      - { call: UpdateUsagePlan, idempotent: true,
          with: { patchOperations.0.op: replace, patchOperations.0.path: /productCode, patchOperations.0.value: "{new}" } }
# AWS deletes no plan that has stages.
beforeDelete: { each: raw.apiStages, call: UpdateUsagePlan, with: { patchOperations.0.op: remove,
    patchOperations.0.path: /apiStages, patchOperations.0.value: "{item.apiId}:{item.stage}" } }
onDelete: noData
key: [name]
needed: [apiStages.apiId, apiStages.stage, apiStages.throttle.path, quotaSettings.limit, quotaSettings.period]
whole: [throttleSettings, quotaSettings]
unordered: [apiStages, apiStages.throttle]
itemKey: [apiStages.apiId, apiStages.stage, apiStages.throttle.path]
enum: [quotaSettings.period]
unset: { clear: [description, throttleSettings, quotaSettings, apiStages, productCode] }
fields:
  throttleSettings: { member: throttle, same: same_throttle }
  quotaSettings: { member: quota }
  apiStages: { write: write_stages }
  apiStages.throttle: { read: read_throttles }
  arn: { text: "arn:{partition}:apigateway:{region}::/usageplans/{id}" }
