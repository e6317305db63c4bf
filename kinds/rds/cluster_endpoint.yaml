kind: ClusterEndpoint
about: A further host name for some of an Aurora cluster's instances, named by the external name.
like: tagged
identity: { at: DBClusterEndpointIdentifier, serial: DBClusterEndpointResourceIdentifier }
this: { DBClusterEndpointIdentifier: "{id}", ResourceName: "{raw.DBClusterEndpointArn}" }
create: { call: CreateDBClusterEndpoint, taken: DBClusterEndpointAlreadyExistsFault }
read: { call: DescribeDBClusterEndpoints, with: { "Filters.Filter[].0.Name": db-cluster-endpoint-id },
    batch: "Filters.Filter[].0.Values.Value[]", most: 50 }
states: { at: Status, busy: [creating, modifying], unready: creating, deleting: deleting }
import: DescribeDBClusterEndpoints
delete: { call: DeleteDBClusterEndpoint, gone: DBClusterEndpointNotFoundFault }
onDelete: noData
update:
  ModifyDBClusterEndpoint: { together: true, with: { StaticMembers: [], ExcludedMembers: [] },
      fields: [customEndpointType, staticMembers, excludedMembers] }
needed: [clusterIdentifier]
immutable: [clusterIdentifier]
notLateInit: [staticMembers, excludedMembers]
oneOf: { members: [staticMembers, excludedMembers] }
unset: { clear: [staticMembers, excludedMembers] }
fields:
  arn: { from: DBClusterEndpointArn }
  clusterIdentifier: { member: DBClusterIdentifier, normal: normal_lower }
  customEndpointType: { send: EndpointType, choices: [READER, ANY] }
  # An update gives up the one list for the other.
  staticMembers: { normal: normal_lower, ignoredIf: want.excludedMembers }
  excludedMembers: { normal: normal_lower, ignoredIf: want.staticMembers }
