kind: NodeGroup
about: Nodes that EKS manages for a cluster. The external name is the group's name.
like: in_cluster
identity: { by: name, within: clusterName, serial: createdAt, nameIn: node_group_name_in }
this: { nodegroupName: "{id}", resourceArn: "{have.arn}" }
create: { call: CreateNodegroup, shape: node_group_shape_create }
read: DescribeNodegroup
states: { at: status, busy: [CREATING, UPDATING], failed: [CREATE_FAILED, DELETE_FAILED, DEGRADED], deleting: DELETING,
    reason: health.issues.0.message, unready: CREATING }
reads:
  templates: { call: ec2:DescribeLaunchTemplates, with: { LaunchTemplateId.0: "{raw.launchTemplate.id}" },
      gone: InvalidLaunchTemplateId.NotFound, list: launchTemplates, when: follows_template, dispensable: true }
import: ListNodegroups
operation: { call: DescribeUpdate, with: { updateId: "{progress.operation}" },
    states: { at: status, failed: [Failed, Cancelled], gone: Successful, reason: errors.0.errorMessage } }
delete: DeleteNodegroup
tags: { put: TagResource, drop: UntagResource }
update:
  scale: { call: UpdateNodegroupConfig, with: { scalingConfig: "{want.scalingConfig}" }, idempotent: false,
      keep: { operation: "{reply.update.id}" }, shape: shape_scaling, bare: true, fields: [scalingConfig] }
  setLabels: { call: UpdateNodegroupConfig, idempotent: false, keep: { operation: "{reply.update.id}" },
      shape: shape_labels, bare: true, fields: [labels] }
  setTaints: { call: UpdateNodegroupConfig, idempotent: false, keep: { operation: "{reply.update.id}" },
      shape: shape_taints, bare: true, fields: [taint] }
  setPace: { call: UpdateNodegroupConfig, with: { updateConfig: "{want.updateConfig}" }, idempotent: false,
      keep: { operation: "{reply.update.id}" }, shape: shape_pace, bare: true, fields: [updateConfig] }
  setRepair: { call: UpdateNodegroupConfig, idempotent: false, keep: { operation: "{reply.update.id}" },
      shape: shape_repair, bare: true, fields: [nodeRepairConfig] }
  UpdateNodegroupVersion:
    with: { version: "{want.version?}", releaseVersion: "{want.releaseVersion?}", force: "{have.forceUpdateVersion?}" }
    idempotent: false
    keep: { operation: "{reply.update.id}" }
    shape: shape_rollout
    bare: true
    fields: [version, releaseVersion, launchTemplate.version]
onDelete: { destroys: "Its nodes are drained and terminated, with their disks" }
onChange:
  - { fields: [version, releaseVersion, launchTemplate.version], rolls: Every node is drained and replaced }
  - { fields: version, when: version_falls, refused: AWS does not take a node group back to an earlier version }
  - { fields: [scalingConfig.desiredSize, scalingConfig.maxSize], if: "new < {have.scalingConfig.desiredSize}",
      rolls: "A size below the present one terminates nodes, without regard to disruption budgets" }
prepare: node_group_prepare
rights: [ec2:DescribeSubnets, ec2:DescribeLaunchTemplateVersions, ec2:RunInstances, ec2:CreateTags, iam:GetRole,
  iam:ListAttachedRolePolicies, iam:PassRole@eks.amazonaws.com, iam:CreateServiceLinkedRole@eks-nodegroup.amazonaws.com]
needed: [nodeRoleArn, subnetIds, scalingConfig.desiredSize, scalingConfig.minSize, scalingConfig.maxSize, taint.key,
  taint.effect, nodeRepairConfig.nodeRepairConfigOverrides.nodeMonitoringCondition,
  nodeRepairConfig.nodeRepairConfigOverrides.nodeUnhealthyReason,
  nodeRepairConfig.nodeRepairConfigOverrides.minRepairWaitTimeMins,
  nodeRepairConfig.nodeRepairConfigOverrides.repairAction]
itemKey: [taint.key, taint.effect]
immutable: [nodeRoleArn, subnetIds, amiType, capacityType, diskSize, instanceTypes, remoteAccess.ec2SshKey,
  remoteAccess.sourceSecurityGroupIds, launchTemplate.id, launchTemplate.name]
notLateInit: [remoteAccess, version, releaseVersion, launchTemplate]
local: [forceUpdateVersion]
unordered: [instanceTypes, taint]
enum: [taint.effect, updateConfig.updateStrategy]
oneOf:
  parallel: [nodeRepairConfig.maxParallelNodesRepairedCount, nodeRepairConfig.maxParallelNodesRepairedPercentage]
  stop: [nodeRepairConfig.maxUnhealthyNodeThresholdCount, nodeRepairConfig.maxUnhealthyNodeThresholdPercentage]
unset:
  clear: [remoteAccess, labels, taint, nodeRepairConfig, nodeRepairConfig.enabled,
    nodeRepairConfig.maxParallelNodesRepairedCount, nodeRepairConfig.maxParallelNodesRepairedPercentage,
    nodeRepairConfig.maxUnhealthyNodeThresholdCount, nodeRepairConfig.maxUnhealthyNodeThresholdPercentage,
    nodeRepairConfig.nodeRepairConfigOverrides, launchTemplate]
  aws: [amiType, capacityType, diskSize, instanceTypes, updateConfig, version, releaseVersion, launchTemplate.id,
    launchTemplate.name, launchTemplate.version]
fields:
  clusterName: { text: "{key.clusterName}", refValue: null }
  nodeRoleArn: { member: nodeRole }
  subnetIds: { member: subnets }
  amiType: { leftover: is_custom_image }
  diskSize: { leftover: has_template }
  remoteAccess.sourceSecurityGroupIds: { member: sourceSecurityGroups }
  version: { refValue: status.atProvider.version }
  launchTemplate: { cleared: { id: "" } }
  launchTemplate.version: { same: same_template_version }
  id: { text: "{key.clusterName}:{id}" }
  arn: { from: nodegroupArn }
  resources.remoteAccessSecurityGroupId: { from: remoteAccessSecurityGroup }
