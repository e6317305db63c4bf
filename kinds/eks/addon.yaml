kind: Addon
about: Software that EKS installs in a cluster. The external name is CLUSTER:ADDON.
like: in_cluster
identity: { by: key, form: "{clusterName}:{addonName}" }
this: { addonName: "{key.addonName}", resourceArn: "{have.arn}" }
create: { call: CreateAddon, with: { resolveConflicts: "{want.resolveConflictsOnCreate?}", addonName: null } }
read: { call: DescribeAddon, pick: with_association_ids }
states: { at: status, busy: [CREATING, UPDATING], failed: [CREATE_FAILED, UPDATE_FAILED, DELETE_FAILED, DEGRADED],
    deleting: DELETING, reason: health.issues.0.message, unready: CREATING }
reads:
  associations: { call: DescribePodIdentityAssociation, with: { associationId: "{each}" }, list: association,
      each: associationIds }
import: { call: ListAddons, name: "{id}:{item}" }
operation: { call: DescribeUpdate, with: { updateId: "{progress.operation}" },
    states: { at: status, failed: [Failed, Cancelled], gone: Successful, reason: errors.0.errorMessage } }
delete: { call: DeleteAddon, with: { preserve: "{have.preserve?}" } }
tags: { put: TagResource, drop: UntagResource }
update:
  UpdateAddon: { with: { resolveConflicts: "{have.resolveConflictsOnUpdate?}" }, idempotent: false,
      keep: { operation: "{reply.update.id}" }, together: true,
      fields: [addonVersion, configurationValues, serviceAccountRoleArn, podIdentityAssociation] }
onDelete: [noData, { if: not have.preserve, rolls: "Without preserve, the add-on's pods are removed from the cluster" }]
onChange: { fields: [addonVersion, configurationValues], rolls: The add-on may replace its pods }
rights: [CreatePodIdentityAssociation, UpdatePodIdentityAssociation, DeletePodIdentityAssociation, iam:GetRole,
  iam:PassRole@eks.amazonaws.com, iam:PassRole@pods.eks.amazonaws.com]
needed: [podIdentityAssociation.serviceAccount, podIdentityAssociation.roleArn]
itemKey: [podIdentityAssociation.serviceAccount]
immutable: [namespaceConfig.namespace]
notLateInit: [serviceAccountRoleArn]
volatile: [addonVersion]
local: [resolveConflictsOnCreate, resolveConflictsOnUpdate, preserve]
unordered: [podIdentityAssociation]
unset:
  clear: [configurationValues, serviceAccountRoleArn, podIdentityAssociation]
  aws: [addonVersion, namespaceConfig]
fields:
  configurationValues: { write: write_values, normal: normal_values }
  serviceAccountRoleArn: { write: write_unless_zero }
  podIdentityAssociation: { from: associations }
  namespaceConfig: { leftoverIf: item.namespace = kube-system }
  resolveConflictsOnCreate: { choices: [NONE, OVERWRITE] }
  resolveConflictsOnUpdate: { choices: [NONE, OVERWRITE, PRESERVE] }
  arn: { from: addonArn }
