kind: RuntimeManagementConfig
about: When a function gets new versions of its runtime. Deleting the object leaves that to Lambda again. The external
  name is FUNCTION,QUALIFIER.
like: [of_function, setting]
identity: { derive: derive_with_comma, parse: parse_at_comma, canonical: canonical_target }
create: PutRuntimeManagementConfig
read: GetRuntimeManagementConfig
import: { under: Function, call: GetRuntimeManagementConfig, with: { FunctionName: "{id}" },
    gone: [ResourceNotFoundException, InvalidParameterValueException], at: UpdateRuntimeOn, only: not item = Auto,
    name: "{id},$LATEST" }
update:
  PutRuntimeManagementConfig: { with: { UpdateRuntimeOn: "{have.updateRuntimeOn}" }, together: true, wantedOnly: true,
      fields: &settings [updateRuntimeOn, runtimeVersionArn] }
checks:
  - { if: want.runtimeVersionArn and not want.updateRuntimeOn = Manual,
      refuse: runtimeVersionArn needs the updateRuntimeOn Manual }
beforeDelete:
  - { if: not have.updateRuntimeOn = Auto, call: PutRuntimeManagementConfig, with: { UpdateRuntimeOn: Auto },
      idempotent: true }
notLateInit: [qualifier, runtimeVersionArn]
omitZero: [runtimeVersionArn]
enum: [updateRuntimeOn]
unset: { clear: *settings }
fields:
  qualifier: { needed: false }
  updateRuntimeOn: { initial: Auto, cleared: Auto }
