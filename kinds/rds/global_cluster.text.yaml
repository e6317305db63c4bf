engine: aurora-mysql or aurora-postgresql.
engineVersion: The lowest version to run. Raising it upgrades every member, even to another major version.
engineLifecycleSupport: Whether it goes on with paid support once its version's standard support ends.
databaseName: The first database.
storageEncrypted: Whether its clusters are encrypted.
sourceDbClusterIdentifier: The ARN of an existing cluster that becomes the writer, and gives the engine.
deletionProtection: Makes AWS refuse to delete it.
forceDestroy: Lets a delete detach the members, which then run by themselves.
engineVersionActual: The version that runs.
endpoint: The host name that leads to the writer, in whichever region.
