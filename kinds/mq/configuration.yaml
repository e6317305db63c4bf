kind: Configuration
about: Settings for brokers. Each change makes a new revision.
identity: { by: aws, at: id, pattern: "c-[0-9a-f-]{6,36}" }
this: { configuration-id: "{id}", resource-arn: "{raw.arn}" }
gone: NotFoundException
create: { call: CreateConfiguration, id: "{reply.id}" }
read: { call: DescribeConfiguration, list: null }
reads:
  revision: { call: DescribeConfigurationRevision, with: { configuration-revision: "{raw.latestRevision.revision}" },
      dispensable: true }
findByTag: { call: ListConfigurations, list: configurations, at: id, tags: tags }
import: { call: ListConfigurations, list: configurations }
beforeDelete: { if: want.skipDestroy, release: true }
delete: DeleteConfiguration
onDelete: { if: not want.skipDestroy, destroys: "Without skipDestroy, all its revisions are deleted" }
tags: { put: CreateTags, drop: DeleteTags }
update:
  UpdateConfiguration: { plan: plan_revision, together: true, wantedOnly: true, idempotent: false,
      keep: { revision: "{reply.latestRevision.revision}" }, fields: [data, description] }
immutable: [name, engineType, engineVersion, authenticationStrategy]
local: [skipDestroy]
protects: [data]
notLateInit: [description, authenticationStrategy]
unset: { clear: [description], aws: [authenticationStrategy] }
fields:
  authenticationStrategy engineType: { normal: normal_lower }
  engineVersion: { same: same_version }
  data: { from: revision.data, read: read_blob, write: write_blob, normal: normal_data }
  description: { from: latestRevision.description }
  latestRevision: { from: latestRevision.revision }
