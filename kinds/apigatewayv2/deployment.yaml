kind: Deployment
about: A snapshot of an API's routes and integrations as they are when it is made, for a stage to serve.
like: [assigned, in_api, marked]
identity: { at: deploymentId }
this: { deploymentId: "{id}" }
create: { call: CreateDeployment, id: "{reply.deploymentId}" }
# A stage that deploys by itself adds one with every change, so the list can be long.
read: { call: GetDeployment, list: null }
states: { at: deploymentStatus, busy: PENDING, failed: FAILED, reason: deploymentStatusMessage }
findByKey: { call: GetDeployments }
import: { call: GetDeployments, name: "{item.deploymentId}", except: { service: item.autoDeployed } }
delete: DeleteDeployment
update: { UpdateDeployment: [description] }
afterUpdate: [{ if: "raw.description = trimtab-{uid}", call: UpdateDeployment, shape: shape_unmark, idempotent: true }]
