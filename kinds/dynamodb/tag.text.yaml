resourceArn: The table, or one replica of it.
key: The tag's key.
value: Its value, which may be empty.
