kind: Function
about: JavaScript that runs on a viewer's request or response. The external name is its name.
like: tagged
identity: { by: name, at: Name, pattern: "[A-Za-z0-9_-]{1,64}" }
this: { Name: "{id}", Resource: "{raw.FunctionMetadata.FunctionARN}" }
gone: NoSuchFunctionExists
lock: { from: ETag, send: If-Match, stale: [PreconditionFailed, InvalidIfMatchVersion] }
create: { call: CreateFunction, with: { FunctionConfig.Comment: "" }, taken: FunctionAlreadyExists }
read: { call: DescribeFunction, with: { Stage: DEVELOPMENT }, list: null }
reads:
  code: { call: GetFunction, with: { Stage: DEVELOPMENT }, dispensable: true }
  live: { call: DescribeFunction, with: { Stage: LIVE }, dispensable: true }
  liveCode: { call: GetFunction, with: { Stage: LIVE }, dispensable: true }
import: { call: ListFunctions, with: { Stage: DEVELOPMENT } }
delete: DeleteFunction
onDelete: noData
update:
  UpdateFunction:
    together: true
    with: { FunctionConfig.Comment: "" }
    shape: add_code
    keep: { written: "{reply.Name}" }
    fields: [codeSecretRef, comment, runtime, keyValueStoreAssociations]
afterUpdate: publish
calls: { PublishFunction: { idempotent: true } }
connection: { attribute.code: "{want.codeSecretRef?}" }
local: [publish]
enum: [runtime]
under: { FunctionConfig: [comment, runtime] }
unset: { clear: [comment, keyValueStoreAssociations] }
fields:
  codeSecretRef: { member: FunctionCode, write: write_blob, same: same_code }
  keyValueStoreAssociations:
    send: FunctionConfig.KeyValueStoreAssociations.Items.KeyValueStoreAssociation
    wrap: KeyValueStoreARN
    from: FunctionConfig.KeyValueStoreAssociations.Items.KeyValueStoreAssociation.KeyValueStoreARN
  publish: { otherwise: true }
  arn: { from: FunctionMetadata.FunctionARN }
  liveStageEtag: { from: live.ETag }
