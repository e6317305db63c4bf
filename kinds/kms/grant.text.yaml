keyId: The key's id or ARN. One of another account needs the ARN.
granteePrincipal: The ARN of the principal that gets the right.
operations: What it may do, such as Decrypt.
name: A name for the grant.
retiringPrincipal: The ARN of a principal that may retire the grant.
constraints: At most one condition on the encryption context.
constraints.encryptionContextEquals: The context must be just this.
constraints.encryptionContextSubset: The context must have at least this.
grantCreationTokens: Tokens of new grants that allow this one to be made. Only the create sends them.
retireOnDelete: Whether a delete retires the grant, and does not revoke it.
grantId: The grant's id.
