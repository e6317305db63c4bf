userName: The name that clients sign in with.
engine: valkey or redis.
accessString: What the user may do, as the engine's ACL rules, such as "on ~app:* +@read".
passwordsSecretRef: One or two passwords.
passwordsWoSecretRef: Or one password, which is not published.
passwordsWoVersion: Has no effect, since a new password is noticed without it.
noPasswordRequired: Lets clients in by the name alone.
authenticationMode: In place of those, how the user signs in.
authenticationMode.type: password, iam or no-password-required.
authenticationMode.passwordsSecretRef: One or two passwords.
