eventAction: BLOCK, MFA_IF_CONFIGURED, MFA_REQUIRED or NO_ACTION.
notify: Whether the user is told by email.
