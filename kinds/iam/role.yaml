kind: Role
about: A role. The external name is its name.
is: [grant]
like: entity
identity: { serial: RoleId }
this: { RoleName: "{id}" }
create: CreateRole
read: GetRole
reads:
  attached: { call: ListAttachedRolePolicies, list: AttachedPolicies }
  inlineNames: { call: ListRolePolicies, list: PolicyNames }
  inline: { call: GetRolePolicy, with: { PolicyName: "{each}" }, each: inlineNames }
  profiles: { call: ListInstanceProfilesForRole, list: InstanceProfiles, if: deleting }
# Only AWS can change the roles that its services and IAM Identity Center make.
import: { call: ListRoles, with: { MaxItems: 1000 }, at: "", name: "{item.RoleName}",
    except: { service: item.Path = /aws-service-role/*|/aws-reserved/* } }
delete: DeleteRole
tags: { put: TagRole, drop: UntagRole }
update:
  UpdateAssumeRolePolicy: [assumeRolePolicy]
  UpdateRole: { together: true, fields: [description, maxSessionDuration] }
  boundary:
    fields: [permissionsBoundary]
    rules:
      - { if: new, send: true, call: PutRolePermissionsBoundary }
      - { call: DeleteRolePermissionsBoundary, gone: NoSuchEntity, idempotent: true }
  inline:
    fields: [inlinePolicy]
    rules:
      - { each: added, call: PutRolePolicy, with: { PolicyName: "{item.name}", PolicyDocument: "{item.policy}" },
          idempotent: true }
      - { each: removed, call: DeleteRolePolicy, with: { PolicyName: "{item.name}" }, gone: NoSuchEntity,
          idempotent: true }
  attached:
    fields: [managedPolicyArns]
    rules:
      - { each: added, call: AttachRolePolicy, with: { PolicyArn: "{item}" }, idempotent: true }
      - { each: removed, call: DetachRolePolicy, with: { PolicyArn: "{item}" }, gone: NoSuchEntity, idempotent: true }
prepare: role_prepare
beforeDelete:
  # IAM is going to refuse the delete, so the role keeps all that it has and goes on working.
  - { if: raw.attached and not want.forceDetachPolicies and not has want.managedPolicyArns, stop: true }
  - { if: raw.inlineNames and not want.forceDetachPolicies and not has want.inlinePolicy, stop: true }
  - { each: raw.profiles, call: RemoveRoleFromInstanceProfile,
      with: { InstanceProfileName: "{item.InstanceProfileName}" }, gone: NoSuchEntity }
  - { each: raw.attached, call: DetachRolePolicy, with: { PolicyArn: "{item.PolicyArn}" }, gone: NoSuchEntity,
      idempotent: true }
  - { each: raw.inlineNames, call: DeleteRolePolicy, with: { PolicyName: "{item}" }, gone: NoSuchEntity,
      idempotent: true }
onDelete: { if: want.forceDetachPolicies,
    destroys: "With forceDetachPolicies, its inline policies are deleted, whoever made them" }
itemKey: [inlinePolicy.name]
notLateInit: [inlinePolicy, managedPolicyArns]
volatile: [inlinePolicy, managedPolicyArns]
local: [forceDetachPolicies]
unordered: [inlinePolicy]
unset: { clear: [description, maxSessionDuration, permissionsBoundary, inlinePolicy, managedPolicyArns] }
fields:
  assumeRolePolicy: { read: read_encoded_document, normal: normal_document, member: AssumeRolePolicyDocument,
      sendUpdate: PolicyDocument, format: check_document }
  maxSessionDuration: { cleared: 3600 }
  permissionsBoundary: { from: PermissionsBoundary.PermissionsBoundaryArn }
  inlinePolicy: { from: inline }
  inlinePolicy.name: { normal: normal_lower, from: PolicyName }
  inlinePolicy.policy: { read: read_encoded_document, normal: normal_document, from: PolicyDocument }
  managedPolicyArns: { from: attached.PolicyArn }
  arn: { read: read_arn }
  uniqueId: { from: RoleId }
