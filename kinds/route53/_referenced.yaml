# Its create has no tags and no unique name. AWS reports the caller reference, which ends in the client token.
create: { token: CallerReference, shape: shape_reference }
findByKey: { pick: pick_own_create }
immutable: [referenceName]
unreadable: [referenceName]
unset: { clear: [referenceName] }
fields: { referenceName: { send: null } }
