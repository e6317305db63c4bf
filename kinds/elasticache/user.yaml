kind: User
about: A user of Valkey or Redis OSS caches. The external name is the user's id.
like: tagged
identity: { at: UserId }
this: { UserId: "{id}" }
gone: UserNotFound
create: { call: CreateUser, shape: shape_credentials, taken: UserAlreadyExists }
read: DescribeUsers
# AWS makes the default users by itself.
import: { call: DescribeUsers, except: { aws: item = default|default.* } }
delete: DeleteUser
onDelete: noData
update:
  credentials: { call: ModifyUser, shape: shape_credentials, bare: true,
      fields: [authenticationMode, passwordsSecretRef, passwordsWoSecretRef, noPasswordRequired] }
  ModifyUser: [accessString, engine]
checks:
  - if: want.authenticationMode.passwordsSecretRef and want.passwordsSecretRef|want.passwordsWoSecretRef
    refuse: "authenticationMode has passwords, so remove passwordsSecretRef and passwordsWoSecretRef"
  - if: "want.passwordsSecretRef|want.passwordsWoSecretRef|want.authenticationMode.passwordsSecretRef and
      want.authenticationMode.type = iam|no-password*"
    refuse: "authenticationMode.type is {want.authenticationMode.type}, so remove the passwords"
  - if: "want.noPasswordRequired and want.authenticationMode.type = iam|password or want.noPasswordRequired and
      want.passwordsSecretRef|want.passwordsWoSecretRef|want.authenticationMode.passwordsSecretRef"
    refuse: "noPasswordRequired excludes passwords and IAM: remove one"
  - { if: want.authenticationMode.type, drop: noPasswordRequired }
connection:
  attribute.passwords: "{have.passwordsSecretRef?}"
  attribute.authentication_mode.0.passwords: "{have.authenticationMode.passwordsSecretRef?}"
immutable: [userName]
local: [passwordsWoVersion]
oneOf: { passwords: [passwordsSecretRef, passwordsWoSecretRef] }
notLateInit: [authenticationMode, noPasswordRequired]
volatile: [authenticationMode]
unset: { clear: [noPasswordRequired], aws: [authenticationMode] }
fields:
  accessString: { normal: normal_access }
  noPasswordRequired: { from: Authentication.Type, where: item = no-password*, read: read_present }
  authenticationMode: { from: Authentication }
  authenticationMode.type: { read: read_login_type, normal: normal_login_type }
  passwordsSecretRef passwordsWoSecretRef authenticationMode.passwordsSecretRef: { same: same_passwords }
  passwordsWoSecretRef: { send: null }
