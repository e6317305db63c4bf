user: The user's name. An import needs it too.
status: Whether the key works. If the spec has never set this, it is left as it is.
createDate: When the key was made.
