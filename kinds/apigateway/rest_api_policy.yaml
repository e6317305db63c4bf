kind: RestAPIPolicy
about: Who may call a REST API, in place of any policy that it has. The external name is the API's id.
like: [part, policy]
identity: { form: "{restApiId}" }
create: { call: UpdateRestApi,
    with: { patchOperations.0.op: replace, patchOperations.0.path: /policy, patchOperations.0.value: "{want.policy}" } }
read: { call: GetRestApi, list: null, where: item.policy }
import: { call: GetRestApi, list: null, at: "", only: item.policy, name: "{id}" }
delete: { call: UpdateRestApi,
    with: { patchOperations.0.op: replace, patchOperations.0.path: /policy, patchOperations.0.value: "" } }
update: { UpdateRestApi: { patch: patchOperations, fields: [policy] } }
rights: [UpdateRestApiPolicy]
fields: { policy: { read: read_policy, same: same_policy } }
