allowUsersToChangePassword: Whether every user may change their own password; by default true.
minimumPasswordLength: The fewest characters in a password, from 6 to 128; by default 6.
requireLowercaseCharacters: Whether a password needs a letter from a to z.
requireUppercaseCharacters: Whether a password needs a letter from A to Z.
requireNumbers: Whether a password needs a digit.
requireSymbols: Whether a password needs a character that is neither a letter nor a digit.
maxPasswordAge: The days for which a password works. 0 is for ever.
hardExpiry: Whether only an administrator can replace a password that has expired.
passwordReusePrevention: How many earlier passwords a new one must differ from, up to 24.
expirePasswords: Whether passwords expire.
