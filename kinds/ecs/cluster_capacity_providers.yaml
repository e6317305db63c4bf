kind: ClusterCapacityProviders
about: The capacity providers that a cluster may use. Deleting the object leaves it none. The external name is the
  cluster's name.
like: setting
identity: { form: "{clusterName}" }
this: { cluster: "{key.clusterName}" }
gone: ClusterNotFoundException
create: { call: PutClusterCapacityProviders, with: &none { capacityProviders: [],
    defaultCapacityProviderStrategy: [] } }
read: { call: DescribeClusters, with: { include: [ATTACHMENTS] }, list: clusters, batch: clusters, most: 100,
    match: clusterName }
states: { at: status, busy: PROVISIONING, gone: INACTIVE }
lastUpdate: { at: attachmentsStatus, busy: UPDATE_IN_PROGRESS, failed: UPDATE_FAILED }
import: { under: Cluster, call: DescribeClusters, with: { clusters.0: "{id}" }, list: clusters, at: "",
    only: item.capacityProviders, name: "{id}" }
update:
  PutClusterCapacityProviders: { with: *none, together: true,
      fields: [capacityProviders, defaultCapacityProviderStrategy] }
checks: [{ if: want.clusterName = */*, refuse: "clusterName takes the name of a cluster, not its ARN" }]
beforeDelete:
  - { if: have.capacityProviders or have.defaultCapacityProviderStrategy, call: PutClusterCapacityProviders,
      with: *none,
      idempotent: true }
needed: [defaultCapacityProviderStrategy.capacityProvider]
itemKey: [defaultCapacityProviderStrategy.capacityProvider]
unordered: [defaultCapacityProviderStrategy]
unset: { clear: [capacityProviders, defaultCapacityProviderStrategy] }
fields:
  clusterName: { send: null, refValue: nameInId }
