fileSystemId: The file system that is backed up.
backupPolicy: The setting.
backupPolicy.status: ENABLED or DISABLED. Backups that exist stay either way.
