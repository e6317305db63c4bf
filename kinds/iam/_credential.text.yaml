status: Whether it works. If the spec has never set this, it is left as it is.
