shareArn: The share that the account has been invited to.
resources: The ARNs of what is shared.
invitationArn: The invitation, for as long as RAM lists it.
