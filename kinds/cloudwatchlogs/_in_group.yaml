this: { logGroupName: "{key.logGroupName}" }
gone: ResourceNotFoundException
key: [logGroupName]
keyFields: { needed: true, immutable: true }
fields: { logGroupName: { text: "{key.logGroupName}" } }
