kind: FunctionEventInvokeConfig
about: How a function's asynchronous invocations are retried, and where their results go. The external name is FUNCTION
  or FUNCTION:QUALIFIER.
like: of_function
is: [disposable, coexists, checkFirst]
identity: { by: key, derive: derive_with_colon, parse: parse_at_colon, canonical: canonical_target }
create: PutFunctionEventInvokeConfig
# A function and its aliases share the list, which takes no name that has a qualifier in it.
read: { call: ListFunctionEventInvokeConfigs, pick: pick_target, when: is_unqualified,
    instead: { call: GetFunctionEventInvokeConfig, list: null } }
import: { under: Function, call: ListFunctionEventInvokeConfigs, with: { FunctionName: "{id}" },
    gone: ResourceNotFoundException, add: list_with_colon }
delete: DeleteFunctionEventInvokeConfig
update:
  PutFunctionEventInvokeConfig: { together: true,
      fields: &settings [maximumRetryAttempts, maximumEventAgeInSeconds, destinationConfig] }
needed: [destinationConfig.onFailure.destination, destinationConfig.onSuccess.destination]
notLateInit: [qualifier, maximumEventAgeInSeconds, destinationConfig]
omitZero: [destinationConfig.onFailure.destination, destinationConfig.onSuccess.destination]
zeroIsUnset: [maximumEventAgeInSeconds]
unset: { clear: *settings }
fields:
  maximumRetryAttempts: { otherwise: 2 }
  maximumEventAgeInSeconds: { otherwise: 21600 }
