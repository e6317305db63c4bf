# Something that is named within its account, as ACCOUNT:NAME.
identity: { by: key, form: "{accountId}:{name}" }
this: { x-amz-account-id: "{key.accountId}" }
keyFields: { needed: true, immutable: true, send: null }
unset: { aws: [accountId] }
fields:
  accountId: { needed: false, initial: "{account}", text: "{key.accountId}" }
  name: { text: "{key.name}" }
