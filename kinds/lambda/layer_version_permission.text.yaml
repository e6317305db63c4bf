layerName: The layer's name or ARN.
versionNumber: The version.
statementId: The statement's id within the version's policy. An import without one takes the first.
action: What is allowed, which can only be lambda:GetLayerVersion.
principal: An account's id, or * for every account.
organizationId: With the principal *, only the accounts of this organization.
skipDestroy: Leaves the statement when the object moves to another version, or is deleted.
policy: The version's whole policy.
revisionId: That policy's revision.
