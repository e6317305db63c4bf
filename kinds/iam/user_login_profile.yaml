kind: UserLoginProfile
about: A user's password for the console, which is generated and goes only to the connection Secret. The external name is
  the user's name.
like: pgp
identity: { by: key, form: "{user}" }
this: { UserName: "{key.user}" }
gone: NoSuchEntity
create: { call: CreateLoginProfile, shape: shape_password, reveal: { password: "{sent.Password}" } }
read: GetLoginProfile
import: { call: GetLoginProfile, under: User, with: { UserName: "{id}" }, gone: NoSuchEntity, at: UserName }
delete: DeleteLoginProfile
onDelete: { destroys: The user's password is deleted }
update: { UpdateLoginProfile: { together: true, fields: [passwordResetRequired] } }
beforeCreate: try_pgp_key
connection: { id: "{id} {since}", attribute.password: "{revealed.password?}" }
checks:
  - if: want.passwordLength < 5 or want.passwordLength > 128
    refuse: passwordLength is {want.passwordLength}, and must be from 5 to 128
keyFields: { needed: true, immutable: true }
immutable: [passwordLength]
# IAM turns the switch off once the user has chosen a password, and that is no drift.
unreadable: [passwordLength, passwordResetRequired]
notLateInit: [passwordLength, passwordResetRequired]
unset: { aws: [passwordLength, passwordResetRequired] }
fields:
  user: { member: UserName, normal: normal_lower }
  passwordLength: { send: null }
