kind: ClusterRoleAssociation
about: A role that a cluster may use. The external name is the cluster's identifier, a comma and the role's ARN.
like: role_association
identity: { form: "{dbClusterIdentifier},{roleArn}" }
this: { DBClusterIdentifier: "{key.dbClusterIdentifier}" }
gone: [DBClusterNotFoundFault, DBClusterRoleNotFound]
create: { call: AddRoleToDBCluster, taken: DBClusterRoleAlreadyExists }
read: { call: DescribeDBClusters, part: AssociatedRoles.DBClusterRole }
import: { call: DescribeDBClusters, under: Cluster, with: { DBClusterIdentifier: "{id}" }, gone: DBClusterNotFoundFault,
    at: AssociatedRoles.DBClusterRole.RoleArn, name: "{id},{item}" }
delete: RemoveRoleFromDBCluster
unset: { clear: [featureName] }
fields: { dbClusterIdentifier: { text: "{key.dbClusterIdentifier}", normal: normal_lower } }
