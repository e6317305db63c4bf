kind: User
about: A user. The external name is its name.
like: entity
identity: { at: UserName, serial: UserId }
this: { UserName: "{id}" }
create: CreateUser
read: GetUser
reads:
  Groups: { call: ListGroupsForUser, list: Groups, if: deleting }
  AccessKeyMetadata: { call: ListAccessKeys, list: AccessKeyMetadata, if: deleting }
  SSHPublicKeys: { call: ListSSHPublicKeys, list: SSHPublicKeys, if: deleting }
  Certificates: { call: ListSigningCertificates, list: Certificates, if: deleting }
  ServiceSpecificCredentials: { call: ListServiceSpecificCredentials, list: ServiceSpecificCredentials, if: deleting }
  MFADevices: { call: ListMFADevices, list: MFADevices, if: deleting }
  AttachedPolicies: { call: ListAttachedUserPolicies, list: AttachedPolicies, if: deleting }
  PolicyNames: { call: ListUserPolicies, list: PolicyNames, if: deleting }
  login: { call: GetLoginProfile, if: deleting }
renamed: { call: ListUsers, with: { MaxItems: 1000 }, value: "{serial}", match: UserId }
import: { call: ListUsers, with: { MaxItems: 1000 }, at: UserName }
delete: DeleteUser
tags: { put: TagUser, drop: UntagUser }
update:
  UpdateUser: [path]
  boundary:
    fields: [permissionsBoundary]
    rules:
      - { if: new, send: true, call: PutUserPermissionsBoundary }
      - { call: DeleteUserPermissionsBoundary, gone: NoSuchEntity, idempotent: true }
beforeDelete:
  # IAM is going to refuse the delete, so the user keeps all that it has and goes on working.
  - { each: raw.login|raw.AccessKeyMetadata|raw.SSHPublicKeys|raw.Certificates|raw.ServiceSpecificCredentials,
      if: not want.forceDestroy, stop: true }
  - { each: raw.MFADevices|raw.AttachedPolicies|raw.PolicyNames, if: not want.forceDestroy, stop: true }
  # The password goes before the MFA devices, so that it never works alone.
  - { if: raw.login.LoginProfile, call: DeleteLoginProfile, gone: NoSuchEntity }
  - { each: raw.AccessKeyMetadata, call: DeleteAccessKey,
      with: { AccessKeyId: "{item.AccessKeyId}" }, gone: NoSuchEntity }
  - { each: raw.SSHPublicKeys, call: DeleteSSHPublicKey,
      with: { SSHPublicKeyId: "{item.SSHPublicKeyId}" }, gone: NoSuchEntity }
  - { each: raw.Certificates, call: DeleteSigningCertificate,
      with: { CertificateId: "{item.CertificateId}" }, gone: NoSuchEntity }
  - { each: raw.ServiceSpecificCredentials, call: DeleteServiceSpecificCredential,
      with: { ServiceSpecificCredentialId: "{item.ServiceSpecificCredentialId}" }, gone: NoSuchEntity }
  - { each: raw.MFADevices, call: DeactivateMFADevice,
      with: { SerialNumber: "{item.SerialNumber}" }, gone: NoSuchEntity }
  - { each: raw.AttachedPolicies, call: DetachUserPolicy,
      with: { PolicyArn: "{item.PolicyArn}" }, gone: NoSuchEntity }
  - { each: raw.PolicyNames, call: DeleteUserPolicy,
      with: { PolicyName: "{item}" }, gone: NoSuchEntity }
  - { each: raw.Groups, call: RemoveUserFromGroup, with: { GroupName: "{item.GroupName}" }, gone: NoSuchEntity }
onDelete: { if: want.forceDestroy,
    destroys: "With forceDestroy, the user's password, keys, certificates and inline policies are deleted" }
local: [forceDestroy]
unset: { clear: [permissionsBoundary] }
fields:
  path: { immutable: false, sendUpdate: NewPath }
  permissionsBoundary: { from: PermissionsBoundary.PermissionsBoundaryArn }
  uniqueId: { from: UserId }
