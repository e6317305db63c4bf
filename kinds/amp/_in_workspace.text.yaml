workspaceId: The workspace.
