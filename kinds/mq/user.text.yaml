brokerId: The broker's id.
username: The user's name.
passwordSecretRef: The password, of 12 characters or more.
consoleAccess: The user can open the web console.
groups: The user's groups.
replicationUser: Replication between regions runs as this user.
pending: In the status, the change that waits for the broker's next reboot. It has no fields in the spec.
