kind: AccountPasswordPolicy
about: The account's rules for its users' passwords. Deleting the object brings back AWS's default rules.
like: account
identity: { form: &id iam-account-password-policy }
gone: NoSuchEntity
create: UpdateAccountPasswordPolicy
read: GetAccountPasswordPolicy
import: { name: *id }
delete: { call: DeleteAccountPasswordPolicy, idempotent: true }
update:
  # What a call leaves out goes back to its default.
  UpdateAccountPasswordPolicy:
    together: true
    fields: [allowUsersToChangePassword, minimumPasswordLength, hardExpiry, maxPasswordAge, passwordReusePrevention,
      requireLowercaseCharacters, requireNumbers, requireSymbols, requireUppercaseCharacters]
omitZero: [maxPasswordAge, passwordReusePrevention]
unset:
  clear: [allowUsersToChangePassword, minimumPasswordLength]
  aws: [hardExpiry, maxPasswordAge, passwordReusePrevention, requireLowercaseCharacters, requireNumbers, requireSymbols,
    requireUppercaseCharacters]
fields:
  allowUsersToChangePassword: { initial: "true", cleared: true }
  minimumPasswordLength: { cleared: 6 }
