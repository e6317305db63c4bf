kind: Cluster
about: A Kubernetes control plane. The external name is its name. A ClusterAuth gives a kubeconfig for it.
identity: { by: name, serial: createdAt }
this: { name: "{id}", resourceArn: "{have.arn}" }
gone: ResourceNotFoundException
create: { call: CreateCluster, shape: cluster_shape_create }
read: DescribeCluster
states: { at: status, busy: [CREATING, PENDING, UPDATING], failed: FAILED, deleting: DELETING,
    reason: health.issues.0.message, unready: [CREATING, PENDING] }
import: { call: ListClusters, at: "" }
operation: { call: DescribeUpdate, with: { updateId: "{progress.operation}" },
    states: { at: status, failed: [Failed, Cancelled], gone: Successful, reason: errors.0.errorMessage } }
delete: DeleteCluster
tags: { put: TagResource, drop: UntagResource }
update:
  configure:
    call: UpdateClusterConfig
    idempotent: false
    keep: { operation: "{reply.update.id}" }
    fields: [deletionProtection, vpcConfig.subnetIds, vpcConfig.securityGroupIds, vpcConfig.controlPlaneEgressMode,
      accessConfig.authenticationMode, enabledClusterLogTypes, upgradePolicy.supportType,
      controlPlaneScalingConfig.tier, zonalShiftConfig.enabled]
  setEndpoint: { call: UpdateClusterConfig, idempotent: false, keep: { operation: "{reply.update.id}" }, together: true,
      fields: [vpcConfig.endpointPrivateAccess, vpcConfig.endpointPublicAccess, vpcConfig.publicAccessCidrs] }
  UpdateClusterVersion: { with: { force: "{have.forceUpdateVersion?}" }, idempotent: false,
      keep: { operation: "{reply.update.id}" }, shape: shape_upgrade, fields: [version] }
  setAutoMode: { call: UpdateClusterConfig, idempotent: false, keep: { operation: "{reply.update.id}" },
      shape: shape_auto_mode, bare: true,
      fields: [computeConfig, kubernetesNetworkConfig.elasticLoadBalancing, storageConfig] }
  AssociateEncryptionConfig: { idempotent: false, keep: { operation: "{reply.update.id}" }, shape: shape_encryption,
      bare: true, fields: [encryptionConfig] }
  setRemote: { call: UpdateClusterConfig, idempotent: false, keep: { operation: "{reply.update.id}" },
      shape: shape_remote, bare: true, fields: [remoteNetworkConfig] }
prepare: cluster_prepare
beforeDelete: cluster_before_delete
onDelete:
  - destroys: Every Kubernetes object in the cluster is deleted
  - { if: have.deletionProtection, refused: AWS does not delete a cluster that has deletion protection }
onChange:
  - { fields: version, when: skips_version, refused: AWS upgrades a cluster by one minor version at a time }
  - { fields: version, when: version_falls, refused: "A lower version is never sent, since it would be a rollback" }
  - { fields: version, rolls: "The API servers are replaced, and so are the nodes of Auto Mode" }
  - { fields: computeConfig, if: have.computeConfig.enabled and want.computeConfig.enabled = false,
      rolls: Switching Auto Mode off terminates its nodes }
  - { fields: accessConfig.authenticationMode, if: old = API or new = CONFIG_MAP,
      refused: "AWS moves only from CONFIG_MAP towards API, and never back" }
rights: [CreateAccessEntry, AssociateAccessPolicy, ec2:DescribeSubnets, ec2:DescribeVpcs, kms:DescribeKey,
  kms:CreateGrant, iam:GetRole, iam:ListAttachedRolePolicies, iam:PassRole@eks.amazonaws.com,
  iam:PassRole@ec2.amazonaws.com, iam:CreateServiceLinkedRole@eks.amazonaws.com]
needed: [roleArn, vpcConfig.subnetIds, encryptionConfig.provider, encryptionConfig.provider.keyArn,
  outpostConfig.outpostArns, outpostConfig.controlPlaneInstanceType]
immutable: [roleArn, kubernetesNetworkConfig.ipFamily,
  kubernetesNetworkConfig.serviceIpv4Cidr, outpostConfig.outpostArns, outpostConfig.controlPlaneInstanceType,
  outpostConfig.controlPlanePlacement.groupName, outpostConfig.controlPlanePlacement.spreadLevel,
  outpostConfig.etcdInstanceType, outpostConfig.etcdPlacement.spreadLevel, bootstrapSelfManagedAddons]
volatile: [version]
unreadable: [bootstrapSelfManagedAddons]
local: [forceUpdateVersion]
protects: [encryptionConfig]
drastic: [computeConfig.nodePools, remoteNetworkConfig.remoteNodeNetworks.cidrs,
  remoteNetworkConfig.remotePodNetworks.cidrs]
enum: [accessConfig.authenticationMode, upgradePolicy.supportType, kubernetesNetworkConfig.ipFamily]
unset:
  clear: [vpcConfig.endpointPrivateAccess, vpcConfig.endpointPublicAccess, vpcConfig.securityGroupIds,
    enabledClusterLogTypes, computeConfig.nodePools, encryptionConfig, remoteNetworkConfig, zonalShiftConfig,
    outpostConfig]
  aws: [deletionProtection, vpcConfig.publicAccessCidrs, vpcConfig.controlPlaneEgressMode, accessConfig, upgradePolicy,
    version, computeConfig, computeConfig.nodeRoleArn, kubernetesNetworkConfig, storageConfig,
    encryptionConfig.resources, controlPlaneScalingConfig, outpostConfig.controlPlanePlacement.spreadLevel,
    outpostConfig.etcdInstanceType, outpostConfig.etcdPlacement, outpostConfig.etcdPlacement.spreadLevel,
    bootstrapSelfManagedAddons]
fields:
  vpcConfig: { member: resourcesVpcConfig }
  vpcConfig.endpointPublicAccess: { cleared: true }
  vpcConfig.publicAccessCidrs kubernetesNetworkConfig.serviceIpv4Cidr: { normal: normal_cidr }
  accessConfig.bootstrapClusterCreatorAdminPermissions: { read: read_creator_is_admin, same: same_always }
  enabledClusterLogTypes: { read: read_logs, write: write_logs, member: logging.clusterLogging,
      choices: [api, audit, authenticator, controllerManager, scheduler] }
  computeConfig.enabled: { otherwise: false }
  encryptionConfig: { cleared: { resources: [] }, send: encryptionConfig.0 }
  encryptionConfig.provider.keyArn: { same: same_kms_key }
  remoteNetworkConfig.remoteNodeNetworks: { send: remoteNodeNetworks.0 }
  remoteNetworkConfig.remotePodNetworks: { send: remotePodNetworks.0 }
  clusterId: { from: id }
