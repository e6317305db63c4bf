is: [disposable, coexists]
identity: { by: aws, pattern: "[0-9a-fA-F-]{36}", within: windowId }
this: { WindowId: "{key.windowId}" }
gone: DoesNotExistException
import: { under: MaintenanceWindow, with: { WindowId: "{id}" }, gone: DoesNotExistException }
key: [windowId]
keyFields: { needed: true, immutable: true }
omitZero: [name, description]
fields: { targets: { like: targets } }
