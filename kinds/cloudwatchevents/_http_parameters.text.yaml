body: Members that are added to the body.
body.key: The member's name.
body.valueSecretRef: The key of a Secret that has its value.
body.isValueSecret: Whether AWS hides that from those who read the connection.
header: Headers that are added.
header.key: The header's name.
header.valueSecretRef: The key of a Secret that has its value.
header.isValueSecret: Whether AWS hides that from those who read the connection.
queryString: Parameters that are added to the query.
queryString.key: The parameter's name.
queryString.valueSecretRef: The key of a Secret that has its value.
queryString.isValueSecret: Whether AWS hides that from those who read the connection.
