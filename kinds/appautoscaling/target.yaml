kind: Target
about: Lets one number of a resource be scaled within limits. Deleting it deletes its policies and scheduled actions.
  The external name is the resource's id.
like: of_target
is: [coexists]
identity: { by: key, derive: derive_target }
this: { ResourceARN: "{raw.ScalableTargetARN}" }
create: RegisterScalableTarget
read: { call: DescribeScalableTargets, batch: ResourceIds, most: 50, match: ResourceId,
    with: { ServiceNamespace: "{key.serviceNamespace}", ScalableDimension: "{key.scalableDimension}" } }
import: { call: DescribeScalableTargets, name: "{id}/{item.ResourceId}/{item.ScalableDimension}" }
delete: { call: DeregisterScalableTarget }
tags: { read: { call: ListTagsForResource, gone: ResourceNotFoundException }, put: TagResource, drop: UntagResource }
# What the spec leaves to a scheduled action is not sent back.
update:
  RegisterScalableTarget: { together: true, changedOnly: true, fields: [minCapacity, maxCapacity, roleArn,
      suspendedState] }
# AWS checks that the caller could scale the resource itself.
rights: [ecs:DescribeServices, ecs:UpdateService, dynamodb:DescribeTable, dynamodb:UpdateTable,
  lambda:GetProvisionedConcurrencyConfig, lambda:PutProvisionedConcurrencyConfig,
  lambda:DeleteProvisionedConcurrencyConfig, cloudwatch:DescribeAlarms, cloudwatch:PutMetricAlarm,
  cloudwatch:DeleteAlarms, iam:PassRole@application-autoscaling.amazonaws.com,
  iam:CreateServiceLinkedRole@ecs.application-autoscaling.amazonaws.com,
  iam:CreateServiceLinkedRole@dynamodb.application-autoscaling.amazonaws.com,
  iam:CreateServiceLinkedRole@lambda.application-autoscaling.amazonaws.com]
notLateInit: [minCapacity, maxCapacity, roleArn, suspendedState]
volatile: [roleArn]
unset: { aws: [roleArn], clear: [suspendedState] }
fields:
  roleArn: { same: same_role }
  arn: { from: ScalableTargetARN }
