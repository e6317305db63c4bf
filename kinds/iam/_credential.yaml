# A user's credential, which can be switched off. One that was switched off after a leak stays so, unless the spec says.
gone: NoSuchEntity
keyFields: { needed: true, immutable: true }
notLateInit: [status]
volatile: [status]
protects: [status]
unset: { clear: [status] }
fields: { status: { cleared: Active, choices: [Active, Inactive] } }
