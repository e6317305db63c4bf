engineFamily: The protocol of the database.
roleArn: The role with which the proxy reads its secrets.
auth: The users that the proxy can connect as.
auth.secretArn: The secret in Secrets Manager that has the user's name and password.
auth.username: The user's name.
auth.description: A note on the user.
auth.authScheme: How the proxy proves itself to the database.
auth.iamAuth: Whether clients use IAM in place of the password.
auth.clientPasswordAuthType: How clients give the password.
defaultAuthScheme: With IAM_AUTH, IAM serves all the way to the database, and auth may be left out.
requireTls: Refuses clients that do not use TLS.
idleClientTimeout: Seconds after which an idle client is cut off.
debugLogging: Logs SQL statements, with whatever data they hold.
endpointNetworkType: The addresses that clients reach it at.
targetConnectionNetworkType: The addresses at which it reaches the database.
