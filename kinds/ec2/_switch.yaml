# A switch of an account in one region, which is on unless the spec says otherwise.
like: account
create: { id: "{region}" }
notLateInit: [enabled]
unset: { clear: [enabled] }
fields: { enabled: { cleared: true } }
