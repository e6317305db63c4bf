kind: ProvisionedConcurrencyConfig
about: Keeps instances of a function's version or alias started. The external name is FUNCTION,QUALIFIER.
like: of_function
is: [disposable, coexists, checkFirst]
identity: { by: key, form: "{functionName},{qualifier}", canonical: canonical_target }
gone: [ResourceNotFoundException, ProvisionedConcurrencyConfigNotFoundException]
create: PutProvisionedConcurrencyConfig
# A function and its aliases share the list, which takes no name that has a qualifier in it.
read: { call: ListProvisionedConcurrencyConfigs, pick: pick_target, when: is_unqualified,
    instead: GetProvisionedConcurrencyConfig }
states: { at: Status, busy: IN_PROGRESS, failed: FAILED, reason: StatusReason }
import: { under: Function, call: ListProvisionedConcurrencyConfigs, with: { FunctionName: "{id}" },
    gone: ResourceNotFoundException, at: FunctionArn, name: "{item:6},{item:7}" }
delete: { call: DeleteProvisionedConcurrencyConfig, gone: ResourceNotFoundException }
update: { PutProvisionedConcurrencyConfig: [provisionedConcurrentExecutions] }
beforeDelete: [{ if: want.skipDestroy, release: true }]
local: [skipDestroy]
# Application Auto Scaling may move it.
notLateInit: [provisionedConcurrentExecutions]
fields:
  qualifier: { unset: null }
  provisionedConcurrentExecutions: { from: RequestedProvisionedConcurrentExecutions }
