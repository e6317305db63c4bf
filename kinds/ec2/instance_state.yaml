kind: InstanceState
about: Keeps an instance running or stopped. Deleting the object leaves the instance as it is.
like: [setting, ebs_key]
is: [disposable, part]
identity: { form: "{instanceId}" }
create: { id: "{want.instanceId}" }
read: { call: DescribeInstances, filter: instance-id, match: instancesSet.instanceId, part: instancesSet,
    where: "item.instanceId = {id}" }
states: { at: instanceState.name, busy: [pending, stopping], gone: [shutting-down, terminated] }
update:
  power:
    fields: [state]
    rules:
      - { if: new = running, call: StartInstances, with: { InstanceId.0: "{id}" }, idempotent: true }
      - { call: StopInstances, with: { InstanceId.0: "{id}", Force: "{want.force?}" }, idempotent: true }
onChange: { fields: state, if: new = stopped,
    restarts: "Stopping the instance loses its instance store, and any public address that is not elastic" }
local: [force]
fields:
  state: { from: instanceState.name, choices: [running, stopped] }
  force: { otherwise: false }
