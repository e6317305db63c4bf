kind: ObjectLambdaAccessPoint
about: An access point whose replies pass through functions. The external name is ACCOUNT:NAME.
like: owned
this: { name: "{key.name}" }
gone: NoSuchAccessPoint
create: CreateAccessPointForObjectLambda
read: { call: GetAccessPointConfigurationForObjectLambda, list: null }
reads: { point: { call: GetAccessPointForObjectLambda, dispensable: true } }
import: { call: ListAccessPointsForObjectLambda, at: Name, name: "{account}:{item}" }
delete: DeleteAccessPointForObjectLambda
onDelete: noData
update:
  configuration: { call: PutAccessPointConfigurationForObjectLambda, together: true,
      with: { Configuration.SupportingAccessPoint: "{have.configuration.supportingAccessPoint}" },
      fields: [configuration.allowedFeatures, configuration.cloudWatchMetricsEnabled,
        configuration.transformationConfiguration] }
needed: [configuration.supportingAccessPoint, configuration.transformationConfiguration,
  configuration.transformationConfiguration.actions, configuration.transformationConfiguration.contentTransformation,
  configuration.transformationConfiguration.contentTransformation.awsLambda,
  configuration.transformationConfiguration.contentTransformation.awsLambda.functionArn]
immutable: [configuration.supportingAccessPoint]
unordered: [configuration.transformationConfiguration]
enum: [configuration.allowedFeatures, configuration.transformationConfiguration.actions]
unset: { clear: [configuration] }
fields:
  alias: { from: point.Alias.Value }
  arn: { text: "arn:{partition}:s3-object-lambda:{region}:{key.accountId}:accesspoint/{key.name}" }
