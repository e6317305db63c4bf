kind: AccountAlias
about: The name that stands for the account in its sign-in URL. The external name is the alias.
identity: { by: name, pattern: "[a-z0-9][a-z0-9-]+[a-z0-9]" }
this: { AccountAlias: "{id}" }
create: { call: CreateAccountAlias, reads: { present: ListAccountAliases } }
read: { call: ListAccountAliases, list: null, where: "item.AccountAliases = {id}" }
import: { call: ListAccountAliases, at: "" }
delete: { call: DeleteAccountAlias, gone: NoSuchEntity }
onDelete: noData
beforeCreate:
  # A create would replace it, and with it the URL that people sign in at.
  - each: raw.present.AccountAliases
    refuse: the account has the alias {item}, and can have only one; delete that, or make it this object's external name
