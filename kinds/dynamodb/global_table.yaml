kind: GlobalTable
about: Replication between tables that have the external name, in the version of 2017. Deleting it leaves the tables.
is: [global]
identity: { by: name, at: GlobalTableName }
this: { GlobalTableName: "{id}" }
gone: GlobalTableNotFoundException
create: CreateGlobalTable
read: { call: DescribeGlobalTable, where: item.ReplicationGroup }
states: { at: GlobalTableStatus, busy: [CREATING, UPDATING], deleting: DELETING, unready: CREATING }
import: { call: ListGlobalTables, at: GlobalTableName }
update:
  replicas:
    fields: [replica]
    rules:
      - { if: not new, refuse: "spec.forProvider: replica must list a region" }
      - { each: added, call: UpdateGlobalTable, with: { ReplicaUpdates.0.Create.RegionName: "{item.regionName}" } }
      - { each: removed, call: UpdateGlobalTable,
          with: &leave { ReplicaUpdates.0.Delete.RegionName: "{item.regionName}" } }
# It ends with its last replica. The region that is asked about it goes last.
beforeDelete:
  - { if: raw.GlobalTableStatus = CREATING|UPDATING, wait: true }
  - { each: have.replica, if: "#have.replica > 1 and not item.regionName = {region}", call: UpdateGlobalTable,
      with: *leave }
delete: { call: UpdateGlobalTable, with: { ReplicaUpdates.0.Delete.RegionName: "{have.replica.0.regionName}" } }
onDelete: noData
rights: [iam:CreateServiceLinkedRole@replication.dynamodb.amazonaws.com]
itemKey: [replica.regionName]
needed: [replica.regionName]
unordered: [replica]
fields:
  replica: { member: ReplicationGroup }
  arn: { from: GlobalTableArn }
