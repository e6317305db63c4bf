kind: Association
about: Applies a document to instances, once or on a schedule.
like: tagged
is: [disposable, coexists]
identity: { by: aws, at: AssociationId, pattern: "[0-9a-fA-F-]{36}" }
this: { AssociationId: "{id}", ResourceType: Association }
gone: AssociationDoesNotExist
create: { call: CreateAssociation, id: "{reply.AssociationDescription.AssociationId}" }
read: DescribeAssociation
findByTag: { call: ListAssociations, at: AssociationId }
import: { call: ListAssociations, at: AssociationId }
delete: DeleteAssociation
# What an update leaves out is lost, so what the spec has no field for is sent back. Each update runs the document.
update:
  UpdateAssociation:
    together: true
    idempotent: false
    with: { Name: "{raw.Name}", TargetLocations: "{raw.TargetLocations?}", TargetMaps: "{raw.TargetMaps?}",
        ScheduleOffset: "{raw.ScheduleOffset?}", Duration: "{raw.Duration?}",
        AlarmConfiguration: "{raw.AlarmConfiguration?}",
        AssociationDispatchAssumeRole: "{raw.AssociationDispatchAssumeRole?}" }
    fields: [&chosen [documentVersion, parameters, targets], applyOnlyAtCronInterval, complianceSeverity,
        outputLocation,
      &none [associationName, automationTargetParameterName, calendarNames, maxConcurrency, maxErrors,
        scheduleExpression, syncCompliance]]
afterUpdate: await_success
rights: [iam:PassRole@ssm.amazonaws.com, iam:CreateServiceLinkedRole@ssm.amazonaws.com]
needed: [name, outputLocation.s3BucketName]
immutable: [name]
local: [waitForSuccessTimeoutSeconds]
whole: [outputLocation]
omitZero: [*none, outputLocation.s3Region]
enum: [complianceSeverity, syncCompliance]
notLateInit: [parameters, documentVersion]
unset: { aws: *chosen, clear: [*none, applyOnlyAtCronInterval, complianceSeverity, outputLocation] }
fields:
  arn: { text: "arn:{partition}:ssm:{region}:{account}:association/{id}" }
  targets: { like: targets }
  parameters: { read: read_single_values, write: write_single_values }
  complianceSeverity: { otherwise: UNSPECIFIED }
  outputLocation: { member: OutputLocation.S3Location }
  outputLocation.s3BucketName: { member: OutputS3BucketName }
  outputLocation.s3KeyPrefix: { member: OutputS3KeyPrefix }
  outputLocation.s3Region: { member: OutputS3Region }
