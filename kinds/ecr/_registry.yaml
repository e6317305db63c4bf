# A setting of the registry, which is named after the account.
like: account
identity: { form: &id "{account}" }
import: { name: *id }
