kind: Configuration
about: Settings for Kafka's brokers. Each change makes a new revision. The external name is its ARN.
identity: { by: aws, at: arn, pattern: "arn:[^:]+:kafka:[^:]+:[0-9]+:configuration/.+" }
this: { arn: "{id}" }
create: { call: CreateConfiguration, id: "{reply.arn}", taken: ConflictException }
# A read by ARN reports a missing one as a bad request, which proves nothing.
read: { call: ListConfigurations, match: arn }
reads:
  revision: { call: DescribeConfigurationRevision, with: { revision: "{raw.latestRevision.revision}" },
      if: not raw.state = DELETING, dispensable: true }
findByKey: { call: ListConfigurations, value: "{key.name}", match: name }
states: { at: state, deleting: DELETING, failed: DELETE_FAILED }
delete: { call: DeleteConfiguration, gone: NotFoundException }
onDelete: { destroys: All its revisions are deleted }
update: { UpdateConfiguration: { together: true, idempotent: false, fields: [serverProperties, description] } }
key: [name]
immutable: [name, kafkaVersions]
notLateInit: [kafkaVersions, description]
unset: { clear: [description, kafkaVersions] }
fields:
  description: { from: revision.description }
  latestRevision: { from: latestRevision.revision }
