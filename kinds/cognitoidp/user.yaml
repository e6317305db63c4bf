kind: User
about: A user of a pool. The external name is the user's name, and an import needs userPoolId beside it.
like: in_pool
identity: { by: name, within: userPoolId, serial: UserCreateDate, nameIn: user_name_in }
this: { Username: "{id}" }
gone: [UserNotFoundException, ResourceNotFoundException]
# CloudTrail hides a user's name, and logs its sub.
namedBy: "{have.sub} {key.userPoolId}{id}"
create: { call: AdminCreateUser, taken: UsernameExistsException }
read: { call: AdminGetUser, list: null }
import: { call: ListUsers, at: Username }
delete: AdminDeleteUser
onDelete: { destroys: "The user's password, attributes and MFA settings are deleted, and its sub is lost" }
update:
  access:
    fields: [enabled]
    rules:
      - { if: new, call: AdminEnableUser, idempotent: true }
      - { call: AdminDisableUser, idempotent: true }
  attributes: { plan: plan_attributes, fields: [attributes] }
  temporary: { call: AdminSetUserPassword, with: { Permanent: false }, fields: [temporaryPasswordSecretRef] }
  permanent: { call: AdminSetUserPassword, with: { Permanent: true }, fields: [passwordSecretRef] }
calls:
  AdminUpdateUserAttributes: { with: { ClientMetadata: "{want.clientMetadata?}" }, idempotent: true }
  AdminDeleteUserAttributes: { idempotent: true }
connection:
  attribute.password: "{have.passwordSecretRef?}"
  attribute.temporary_password: "{have.temporaryPasswordSecretRef?}"
oneOf: { password: [passwordSecretRef, temporaryPasswordSecretRef] }
unreadable: &once [clientMetadata, desiredDeliveryMediums, forceAliasCreation, messageAction, validationData]
protects: [enabled]
notLateInit: [attributes]
enum: [messageAction, desiredDeliveryMediums]
unset: { clear: [attributes, enabled], aws: *once }
fields:
  clientMetadata desiredDeliveryMediums forceAliasCreation messageAction validationData: { same: same_always }
  validationData: { write: write_attributes }
  attributes: { member: UserAttributes, read: read_attributes, write: write_attributes, same: same_attributes }
  enabled: { cleared: true }
  temporaryPasswordSecretRef: { sendUpdate: Password }
  id: { text: "{key.userPoolId}/{id}" }
  sub: { from: UserAttributes, read: read_sub }
  status: { from: UserStatus }
  creationDate: { from: UserCreateDate }
  lastModifiedDate: { from: UserLastModifiedDate }
  mfaSettingList: { from: UserMFASettingList }
