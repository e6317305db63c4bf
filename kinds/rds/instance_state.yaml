kind: InstanceState
about: Keeps a database instance running or stopped. The external name is the instance's identifier. Deleting the object
  leaves the instance as it is.
like: database_states
is: [disposable, coexists, part]
identity: { by: key, form: "{identifier}" }
this: { DBInstanceIdentifier: "{id}" }
create: { id: "{want.identifier}" }
read: { call: DescribeDBInstances, gone: DBInstanceNotFound }
states: { at: DBInstanceStatus }
update:
  switch:
    fields: [state]
    rules:
      - { if: new = stopped, call: StopDBInstance }
      - { if: old = stopped, call: StartDBInstance }
      - { if: old = storage-optimization, stop: true }
      - refuse: "{id} is {old}, and only a stopped instance can be started"
onChange: { fields: state, if: new = stopped, restarts: A stopped database is down until it is started again }
keyFields: { needed: true, immutable: true }
fields:
  identifier: { text: "{id}", normal: normal_lower }
  state: { from: DBInstanceStatus, choices: [available, stopped], protects: true }
