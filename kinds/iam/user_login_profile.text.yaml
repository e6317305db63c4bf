user: The user's name.
passwordLength: The number of characters in the password, from 5 to 128; by default 20.
passwordResetRequired: Whether the user must choose a new password at the next sign-in. It is sent once for each change.
