# A file that a workspace checks only after it has taken it.
this: { workspaceId: "{key.workspaceId}" }
gone: ResourceNotFoundException
states: { at: status.statusCode, busy: [CREATING, UPDATING], failed: [CREATION_FAILED, UPDATE_FAILED], deleting: DELETING,
    reason: status.statusReason }
import: { under: Workspace, with: { workspaceId: "{id}" }, gone: ResourceNotFoundException }
fields: { workspaceId: { key: true, needed: true, immutable: true, text: "{key.workspaceId}" } }
