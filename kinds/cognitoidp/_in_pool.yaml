this: { UserPoolId: "{key.userPoolId}" }
gone: ResourceNotFoundException
import: { under: UserPool, with: { UserPoolId: "{id}" }, gone: ResourceNotFoundException }
key: [userPoolId]
keyFields: { needed: true, immutable: true }
fields: { userPoolId: { text: "{key.userPoolId}" } }
