kind: StateMachine
about: A workflow of Step Functions. Its name in AWS is the external name.
like: named
this: { stateMachineArn: &arn "arn:{partition}:states:{region}:{account}:stateMachine:{id}", resourceArn: *arn }
gone: StateMachineDoesNotExist
create: { call: CreateStateMachine, taken: StateMachineAlreadyExists }
read: { call: DescribeStateMachine, list: null }
reads:
  # The newest comes first.
  versions: { call: ListStateMachineVersions, with: { maxResults: 1 }, list: stateMachineVersions, paged: false,
      dispensable: true }
states: { at: status, deleting: DELETING }
import: { call: ListStateMachines, at: name }
delete: DeleteStateMachine
onDelete: { destroys: "Running executions are ended, and its history, versions and aliases are deleted" }
update:
  UpdateStateMachine: { together: true,
      fields: [definition, roleArn, loggingConfiguration, tracingConfiguration, encryptionConfiguration, publish] }
rights: [PublishStateMachineVersion, iam:PassRole@states.amazonaws.com, kms:Decrypt, kms:GenerateDataKey]
needed: [roleArn]
immutable: [type]
unreadable: [publish]
enum: [type, loggingConfiguration.level]
fields:
  id arn: { text: "{raw.stateMachineArn}" }
  definition: { format: check_document, normal: normal_json }
  type: { otherwise: STANDARD, unset: clear }
  publish: { unset: clear }
  loggingConfiguration tracingConfiguration: { unset: aws }
  loggingConfiguration.includeExecutionData tracingConfiguration.enabled: { unset: clear }
  loggingConfiguration.level: { otherwise: "OFF", unset: clear }
  loggingConfiguration.logDestination: { member: destinations, read: read_destination, write: write_destination,
      format: check_destination, unset: clear }
  stateMachineVersionArn: { from: versions.stateMachineVersionArn }
  versionDescription: { from: null }
