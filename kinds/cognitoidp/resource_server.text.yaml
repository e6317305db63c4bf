identifier: What stands before each scope in a token, often the API's URL.
name: A name for people.
scope: Its scopes.
scope.scopeName: The scope's name.
scope.scopeDescription: What it allows.
scopeIdentifiers: The scopes as a client names them.
