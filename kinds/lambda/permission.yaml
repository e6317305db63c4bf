kind: Permission
about: One statement of a function's policy, which lets somebody invoke it. The external name is the statement's id, and
  an import needs functionName beside it.
like: of_function
is: [disposable]
identity: { by: key, form: "{statementId}", within: functionName, canonical: canonical_part }
this: { StatementId: "{key.statementId}" }
create: { call: AddPermission, shape: take_turns }
read: { call: GetPolicy, pick: pick_statement }
import: { under: Function, call: GetPolicy, with: { FunctionName: "{id}" }, gone: ResourceNotFoundException,
    add: list_statements, misses: the statements of aliases and versions }
delete: { call: RemovePermission, shape: take_turns }
oneOf: { name: [statementId, statementIdPrefix] }
immutable: [functionName, qualifier, statementId, action, principal, &conditions [sourceArn, sourceAccount,
  principalOrgId, eventSourceToken, functionUrlAuthType, invokedViaFunctionUrl]]
notLateInit: [qualifier, statementIdPrefix]
omitZero: [invokedViaFunctionUrl]
private: [eventSourceToken]
enum: [functionUrlAuthType]
unset: { clear: *conditions, aws: [statementId, statementIdPrefix] }
fields:
  qualifier: { refValue: nameInId }
  statementId: { initial: "{want.statementIdPrefix|name}{shortUid}" }
  statementIdPrefix: { send: null, from: null, same: same_always }
  principal: { normal: normal_principal }
  principalOrgId: { member: PrincipalOrgID }
