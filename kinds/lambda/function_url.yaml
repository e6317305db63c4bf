kind: FunctionURL
about: An HTTPS address that invokes a function. The external name is FUNCTION or FUNCTION/ALIAS.
like: of_function
is: [coexists]
identity: { by: key, derive: derive_with_slash, parse: parse_at_slash, canonical: canonical_target }
create: CreateFunctionUrlConfig
# A function and its aliases share the list, which takes no name that has a qualifier in it.
read: { call: ListFunctionUrlConfigs, pick: pick_target, when: is_unqualified,
    instead: { call: GetFunctionUrlConfig, list: null } }
reads: { policy: { call: GetPolicy, if: fresh and raw.AuthType = NONE } }
import: { under: Function, call: ListFunctionUrlConfigs, with: { FunctionName: "{id}" },
    gone: ResourceNotFoundException,
    add: list_with_slash }
delete: DeleteFunctionUrlConfig
onDelete: { destroys: "The URL is lost, and a new one has another address" }
update:
  UpdateFunctionUrlConfig: [authorizationType, invokeMode]
  share: { call: UpdateFunctionUrlConfig, with: { Cors: {} }, fields: [cors] }
# As upstream does, a URL that is made without authorization is opened to everyone.
afterUpdate:
  - { if: not fresh or not want.authorizationType = NONE or not raw.AuthType = NONE, stop: true }
  - if: not raw.policy.Policy = *"FunctionURLAllowPublicAccess"*
    call: AddPermission
    with: { StatementId: FunctionURLAllowPublicAccess, Action: "lambda:InvokeFunctionUrl", Principal: "*",
        FunctionUrlAuthType: NONE }
    shape: take_turns
  - if: not raw.policy.Policy = *"FunctionURLAllowInvokeAction"*
    call: AddPermission
    with: { StatementId: FunctionURLAllowInvokeAction, Action: "lambda:InvokeFunction", Principal: "*",
        InvokedViaFunctionUrl: true }
    shape: take_turns
whole: [cors]
enum: [authorizationType, invokeMode]
unset: { clear: [cors, invokeMode] }
fields:
  authorizationType: { member: AuthType }
  invokeMode: { otherwise: BUFFERED }
  cors.allowHeaders cors.exposeHeaders: { normal: normal_lower }
  urlId: { from: FunctionUrl, read: read_url_id }
