# A setting of a pool, or with clientId of one of its clients.
like: [setting, in_pool]
is: [disposable]
this: { ClientId: "{key.clientId?}" }
key: [userPoolId, clientId]
notLateInit: [clientId]
fields: { clientId: { needed: false, unset: clear } }
