resourceId: The id of the resource, such as a subnet's.
key: The tag's key.
value: Its value, which may be empty.
