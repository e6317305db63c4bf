kind: Invocation
about: Invokes a function once, and again when the input or the triggers change. AWS keeps nothing, so the result is
  only in the object.
like: of_function
is: [disposable, part]
# Older versions of upstream joined the parts with underscores.
identity: { by: aws, pattern: "[^,]+[,_][^,]+[,_][0-9a-f]{32}", canonical: canonical_invocation }
# An invocation has happened even if its function is gone, so this read is one that always finds something.
read: { call: sts:GetCallerIdentity, gone: null }
reads: { function: { call: GetFunctionConfiguration, if: want.lifecycleScope = CRUD } }
create: { id: "{raw.planned.id}", reads: { planned: { call: GetFunctionConfiguration, pick: pick_invocation_id } } }
update:
  Invoke:
    plan: plan_invocation
    with: &tenant { X-Amz-Tenant-Id: "{want.tenantId?}" }
    together: true
    idempotent: false
    # A function runs for at most 15 minutes.
    patience: &patience 930
    replyHeaders: true
    unsuccessful: Headers.x-amz-function-error
    keep: { result: "{reply.Body?}" }
    fields: [input, triggers, tenantId]
calls:
  Invoke: { with: *tenant, patience: *patience, replyHeaders: true, unsuccessful: Headers.x-amz-function-error,
      keep: { ended: true } }
prepare: check_invocation
beforeCreate: [{ if: not raw.planned, wait: true }]
beforeDelete:
  - { if: want.lifecycleScope = CRUD and raw.function and have.input and not progress.ended, hook: end_invocation }
unreadable: [input, triggers, tenantId, result]
local: [lifecycleScope, terraformKey]
private: [input, result]
notLateInit: [qualifier, input, triggers, tenantId]
unset: { clear: [triggers, tenantId] }
fields:
  input: { sendUpdate: null, format: check_json, normal: normal_json }
  triggers tenantId: { sendUpdate: null }
  lifecycleScope: { choices: [CREATE_ONLY, CRUD], otherwise: CREATE_ONLY }
  terraformKey: { otherwise: tf }
