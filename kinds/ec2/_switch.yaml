# A switch of an account in one region, which is on unless the spec says otherwise.
like: account
create: { id: "{region}" }
# Late initialisation copies the true that a create leaves, and so keeps the switch on.
unset: { clear: [enabled] }
fields: { enabled: { cleared: true } }
