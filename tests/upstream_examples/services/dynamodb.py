OUTSIDE = {
    "dynamodb/*/tableitem": "It names a table that it does not make",
    "dynamodb/*/tag": "It names a table that it does not make",
}
