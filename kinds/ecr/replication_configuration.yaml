kind: ReplicationConfiguration
about: Where a region's registry copies its images. Deleting the object stops the copying. The external name is the
  account's id.
like: registry
create: { call: PutReplicationConfiguration, with: &none { replicationConfiguration.rules: [] } }
read: { call: DescribeRegistry, list: null }
import: { only: item.replicationConfiguration.rules }
update: { PutReplicationConfiguration: { with: *none, fields: [replicationConfiguration] } }
beforeDelete:
  - { if: have.replicationConfiguration.rule, call: PutReplicationConfiguration, with: *none, idempotent: true }
rights: [iam:CreateServiceLinkedRole@replication.ecr.amazonaws.com]
needed: [replicationConfiguration.rule.destination, replicationConfiguration.rule.destination.region,
  replicationConfiguration.rule.destination.registryId, replicationConfiguration.rule.repositoryFilter.filter,
  replicationConfiguration.rule.repositoryFilter.filterType]
unordered: [replicationConfiguration.rule.destination, replicationConfiguration.rule.repositoryFilter]
enum: [replicationConfiguration.rule.repositoryFilter.filterType]
unset: { clear: [replicationConfiguration] }
