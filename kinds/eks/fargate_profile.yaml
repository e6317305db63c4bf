kind: FargateProfile
about: Chooses the pods of a cluster that run on Fargate. The external name is the profile's name.
like: in_cluster
identity: { by: name, within: clusterName, serial: createdAt, nameIn: after_colon }
this: { fargateProfileName: "{id}", resourceArn: "{have.arn}" }
create: CreateFargateProfile
read: DescribeFargateProfile
states: { at: status, busy: CREATING, failed: [CREATE_FAILED, DELETE_FAILED], deleting: DELETING,
    reason: health.issues.0.message, unready: CREATING }
import: ListFargateProfiles
delete: DeleteFargateProfile
onDelete: [noData, { rolls: The pods that run under the profile are deleted }]
tags: { put: TagResource, drop: UntagResource }
rights: [ec2:DescribeSubnets, iam:GetRole, iam:PassRole@eks.amazonaws.com,
  iam:CreateServiceLinkedRole@eks-fargate.amazonaws.com]
needed: [podExecutionRoleArn, selector.namespace]
immutable: [podExecutionRoleArn, selector, subnetIds]
unordered: [selector]
unset: { clear: [selector.labels], aws: [subnetIds] }
fields:
  subnetIds: { member: subnets }
  id: { text: "{key.clusterName}:{id}" }
  arn: { from: fargateProfileArn }
