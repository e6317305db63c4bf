kind: ClusterPolicy
about: A cluster's access policy, which replaces any that it has. The external name is the cluster's ARN.
like: policy
identity: { form: "{clusterArn}" }
this: { clusterArn: "{key.clusterArn}" }
gone: NotFoundException
lock: { from: currentVersion, send: currentVersion, stale: ConflictException }
create: { call: PutClusterPolicy, with: { currentVersion: null }, idempotent: false }
read: GetClusterPolicy
import: { under: { call: ListClustersV2, with: { clusterTypeFilter: null }, at: clusterArn }, call: GetClusterPolicy,
    with: { clusterArn: "{id}" }, gone: NotFoundException, at: policy, name: "{id}" }
delete: DeleteClusterPolicy
update: { PutClusterPolicy: [policy] }
fields: { clusterArn: { text: "{id}" } }
