kind: Account
about: API Gateway's settings in a region. The external name is the account's id. Deleting the object removes the role for logs.
like: account
identity: { form: &id "{account}" }
create: { id: *id }
read: { call: GetAccount, list: null }
import: { name: *id }
update: { UpdateAccount: { patch: patchOperations, fields: [cloudwatchRoleArn] } }
beforeDelete: { if: have.cloudwatchRoleArn, call: UpdateAccount, idempotent: true,
    with: { patchOperations.0.op: replace, patchOperations.0.path: /cloudwatchRoleArn } }
rights: [iam:PassRole@apigateway.amazonaws.com]
omitZero: [cloudwatchRoleArn]
unset: { clear: [cloudwatchRoleArn] }
