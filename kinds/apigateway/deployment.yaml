kind: Deployment
about: A snapshot of a REST API, for stages to serve. A change to triggers makes a new one. An import needs restApiId beside the
  external name.
like: numbered
is: [disposable, coexists]
this: { deployment_id: "{id}" }
# A deployment has no name, token or tags. So it is made with a description that only this create has, and then gets its own.
create: { call: CreateDeployment, with: { description: "trimtab-making-{uid}-{since}" } }
read: { call: GetDeployment, list: null, match: null }
findByKey: { call: GetDeployments, where: "item.description = trimtab-making-{uid}-{since}" }
import: { call: GetDeployments }
delete: DeleteDeployment
update:
  UpdateDeployment: { patch: patchOperations, fields: [description] }
afterUpdate: { if: fresh and have.description = trimtab-making-*, call: UpdateDeployment, idempotent: true,
    with: { patchOperations.0.op: replace, patchOperations.0.path: /description, patchOperations.0.value: "" } }
immutable: [triggers, variables]
unreadable: [triggers, variables]
afterCreate: [description]
notLateInit: [description]
unset: { clear: [description, triggers, variables] }
fields:
  triggers: { send: null, otherwise: {} }
  variables: { otherwise: {} }
