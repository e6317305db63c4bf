kind: Capability
about: Argo CD, ACK or kro, run by EKS for a cluster. The external name is CLUSTER,CAPABILITY.
like: in_cluster
identity: { by: key, form: "{clusterName},{capabilityName}" }
this: { capabilityName: "{key.capabilityName}", resourceArn: "{have.arn}" }
create: CreateCapability
read: DescribeCapability
states: { at: status, busy: [CREATING, UPDATING], failed: [CREATE_FAILED, DELETE_FAILED, DEGRADED], deleting: DELETING,
    reason: health.issues.0.message, unready: CREATING }
import: { call: ListCapabilities, at: capabilityName, name: "{id},{item}" }
operation: { call: DescribeUpdate, with: { updateId: "{progress.operation}" },
    states: { at: status, failed: [Failed, Cancelled], gone: Successful, reason: errors.0.errorMessage } }
delete: DeleteCapability
onDelete: noData
tags: { put: TagResource, drop: UntagResource }
update:
  UpdateCapability: { idempotent: false, keep: &operation { operation: "{reply.update.id}" },
      fields: [roleArn, deletePropagationPolicy, configuration.argoCd.networkAccess.vpceIds] }
  roles: { call: UpdateCapability, idempotent: false, keep: *operation, plan: plan_role_mappings,
      fields: [configuration.argoCd.rbacRoleMapping] }
rights: [iam:GetRole, iam:PassRole@eks.amazonaws.com, iam:PassRole@capabilities.eks.amazonaws.com]
needed: [roleArn, configuration.argoCd.awsIdc.idcInstanceArn, configuration.argoCd.rbacRoleMapping.role,
  configuration.argoCd.rbacRoleMapping.identity, configuration.argoCd.rbacRoleMapping.identity.id,
  configuration.argoCd.rbacRoleMapping.identity.type]
immutable: [type, configuration.argoCd.namespace, configuration.argoCd.awsIdc]
notLateInit: [configuration]
unordered: [configuration.argoCd.rbacRoleMapping, configuration.argoCd.rbacRoleMapping.identity]
enum: [type, deletePropagationPolicy, configuration.argoCd.rbacRoleMapping.role,
  configuration.argoCd.rbacRoleMapping.identity.type]
# Without endpoints, Argo CD can be reached from the internet.
drastic: [configuration.argoCd.networkAccess.vpceIds]
unset:
  clear: [configuration.argoCd.networkAccess, configuration.argoCd.rbacRoleMapping]
  aws: [configuration]
fields:
  configuration.argoCd.rbacRoleMapping: { same: same_role_mappings, sendUpdate: null }
  configuration.argoCd.rbacRoleMapping.identity: { member: identities }
