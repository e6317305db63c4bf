kind: InstanceProfile
about: What hands a role to EC2 instances. The external name is its name.
like: entity
identity: { serial: InstanceProfileId }
this: { InstanceProfileName: "{id}" }
create: CreateInstanceProfile
read: GetInstanceProfile
import: { call: ListInstanceProfiles, with: { MaxItems: 1000 }, at: InstanceProfileName }
delete: DeleteInstanceProfile
tags: { put: TagInstanceProfile, drop: UntagInstanceProfile }
update:
  role:
    fields: [role]
    # A profile holds one role, so the old one goes first.
    rules:
      - &remove { if: have.role, call: RemoveRoleFromInstanceProfile, with: { RoleName: "{have.role}" },
          gone: NoSuchEntity }
      - { call: AddRoleToInstanceProfile, with: { RoleName: "{want.role}" } }
beforeDelete: [*remove]
onDelete: noData
rights: [iam:PassRole@ec2.amazonaws.com]
unset: { clear: [role] }
fields:
  role: { normal: normal_lower, from: Roles.RoleName }
  uniqueId: { from: InstanceProfileId }
